import type { Code, Rated } from './code.ts';
import type { Measure } from './measures.ts';
import type { Searcher } from './searcher.ts';
import type { Situation } from './secret-space.ts';
import { noveltyTest } from './symmetry.ts';

/** What has been proved about a set of secrets so far. */
interface Proof {
  readonly secrets: readonly Code[];
  /** No strategy has a lower total. */
  atLeast: number;
  /** The guess with the lowest bound, once that is known. */
  favourite: Code | undefined;
  /** A guess that reaches `atLeast`, once that is proved. */
  optimal: Code | undefined;
}

/**
 * Finds least totals by branch and bound. A total is the rows still needed, summed over the secrets.
 * Methods that take a `limit` are exact below it, and otherwise only prove that it cannot be beaten.
 * Guesses are tried in a fixed order and only a strictly better one is taken, so what is remembered
 * changes the time and never the answer.
 */
export class Prover {
  private readonly searcher: Searcher;
  private readonly bound: Measure;
  private readonly proofs = new Memo();

  constructor(searcher: Searcher) {
    this.searcher = searcher;
    this.bound = searcher.measure('bound');
  }

  /** An optimal guess, with the least total. */
  solve(situation: Situation): Rated {
    const proof = this.proofOf(situation);
    this.search(situation, proof, Infinity);
    return { guess: proof.optimal ?? 0, cost: proof.atLeast };
  }

  leastTotal(situation: Situation, limit: number): number {
    const proof = this.proofOf(situation);
    this.search(situation, proof, limit);
    return proof.atLeast;
  }

  /** The least total that starts with this guess. */
  totalAfter(situation: Situation, guess: Code, limit: number): number {
    let total = situation.secrets.length;
    const open: { part: Situation; proof: Proof }[] = [];
    for (const part of this.searcher.split(situation, guess)) {
      const size = part.secrets.length;
      if (size <= 2) {
        total += part.secrets[0] === guess ? 0 : 2 * size - 1;
        continue;
      }
      const proof = this.proofOf(part);
      total += proof.atLeast;
      if (proof.optimal === undefined) open.push({ part, proof });
    }
    open.sort((one, other) => other.part.secrets.length - one.part.secrets.length);
    // Cheap bounds for every part come first: together they often rule the guess out.
    for (const { part, proof } of open) {
      if (total >= limit) return total;
      total -= proof.atLeast;
      this.findFavourite(part, proof, limit - total);
      total += proof.atLeast;
    }
    for (const { part, proof } of open) {
      if (total >= limit) return total;
      total -= proof.atLeast;
      this.search(part, proof, limit - total);
      total += proof.atLeast;
    }
    return total;
  }

  /** A total that no strategy beats, found by looking one row ahead. */
  lowerBound(situation: Situation): number {
    const proof = this.proofOf(situation);
    this.findFavourite(situation, proof, Infinity);
    return proof.atLeast;
  }

  /** The guesses that `solve` chooses among, in its order, for sharing the search between threads. */
  openings(situation: Situation): Code[] {
    const favourite = this.searcher.cheapest(situation, this.bound);
    const others = this.contenders(situation, Infinity).flatMap(([, guesses]) => guesses);
    const guesses = favourite ? [favourite.guess, ...others] : others;
    return guesses.filter(this.noveltyTest(situation));
  }

  /** The secret that is best as a guess, with the least total that starts with one. */
  solveAmongSecrets(situation: Situation): Rated {
    let best = { guess: 0, cost: Infinity };
    for (const guess of situation.secrets.filter(this.noveltyTest(situation))) {
      const cost = this.totalAfter(situation, guess, best.cost);
      if (cost < best.cost) best = { guess, cost };
    }
    return best;
  }

  private noveltyTest(situation: Situation): (guess: Code) => boolean {
    return noveltyTest(this.searcher.board, situation, (work) => this.searcher.spend(work));
  }

  /** The guesses that might beat the limit, by the least total they could have, lowest first. */
  private contenders(situation: Situation, limit: number): [atLeast: number, guesses: Code[]][] {
    const size = situation.secrets.length;
    // A guess that tells nothing is bounded by the size of the whole set.
    const costLimit = Math.min(limit - size, this.bound.costs[size] ?? 0);
    const found = new Map<number, Code[]>();
    this.searcher.scan(situation, this.bound, costLimit, (guess, cost) => {
      const tied = found.get(size + cost);
      if (tied) tied.push(guess);
      else found.set(size + cost, [guess]);
      return costLimit;
    });
    return [...found].sort(([one], [other]) => one - other);
  }

  /** Most sets are never looked into, so a new proof is not remembered until one is. */
  private proofOf({ secrets }: Situation): Proof {
    const atLeast = this.bound.costs[secrets.length] ?? 0;
    const optimal = secrets.length <= 2 ? secrets[0] : undefined;
    return this.proofs.get(secrets) ?? { secrets, atLeast, favourite: undefined, optimal };
  }

  private findFavourite(situation: Situation, proof: Proof, limit: number): void {
    if ((proof.favourite ?? proof.optimal) !== undefined || proof.atLeast >= limit) return;
    const size = situation.secrets.length;
    const cheapest = this.searcher.cheapest(situation, this.bound, limit - size);
    proof.favourite = cheapest?.guess;
    proof.atLeast = Math.max(proof.atLeast, cheapest ? size + cheapest.cost : limit);
    this.proofs.add(proof);
  }

  private search(situation: Situation, proof: Proof, limit: number): void {
    if (proof.optimal !== undefined) return;
    this.findFavourite(situation, proof, limit);
    if (proof.favourite === undefined || proof.atLeast >= limit) return;
    const attempt = (guess: Code): void => {
      const total = this.totalAfter(situation, guess, limit);
      if (total >= limit) return;
      limit = total;
      proof.optimal = guess;
    };
    attempt(proof.favourite);
    const contenders = limit > proof.atLeast ? this.contenders(situation, limit) : [];
    if (contenders.length > 0) {
      const isNovel = this.noveltyTest(situation);
      isNovel(proof.favourite);
      for (const [atLeast, guesses] of contenders) {
        for (const guess of guesses) {
          if (Math.max(atLeast, proof.atLeast) < limit && isNovel(guess)) attempt(guess);
        }
      }
    }
    proof.atLeast = limit;
  }
}

/** About how many bytes a memo may hold before it starts afresh. */
const BYTE_LIMIT = 48_000_000;
const BYTES_PER_ENTRY = 250;
const BYTES_PER_SECRET = 10;

function hashOf(secrets: readonly Code[]): number {
  let hash = 0;
  for (const secret of secrets) hash = Math.imul(hash ^ (hash >>> 15) ^ secret, 0x9e3779b1) + 1;
  // 30 bits are a small integer in every engine, which a Map finds fastest.
  return hash >>> 2;
}

/** Proofs by set of secrets. It may forget one at any time, but never gives a wrong one. */
class Memo {
  private readonly entries = new Map<number, Proof>();
  private bytes = 0;

  get(secrets: readonly Code[]): Proof | undefined {
    const proof = this.entries.get(hashOf(secrets));
    const isSame =
      proof?.secrets.length === secrets.length &&
      proof.secrets.every((secret, index) => secret === secrets[index]);
    return isSame ? proof : undefined;
  }

  add(proof: Proof): void {
    if (this.bytes > BYTE_LIMIT) {
      this.entries.clear();
      this.bytes = 0;
    }
    this.entries.set(hashOf(proof.secrets), proof);
    this.bytes += BYTES_PER_ENTRY + BYTES_PER_SECRET * proof.secrets.length;
  }
}
