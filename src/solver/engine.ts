import type { BoardSize } from '../rules/board.ts';
import type { ScoredRow } from '../rules/clue.ts';
import {
  allSecrets,
  encodeClue,
  encodeRow,
  winningClue,
  type ClueCode,
  type Code,
} from './code.ts';
import { Kernel, type Offer } from './kernel/kernel.ts';
import { makeMeasure, TOLERANCE, type Measure, type MeasureName } from './measures.ts';
import type { Branch, Rated, Situation } from './situation.ts';

/** Up to this many secrets, trying each as a guess is cheap, and often spares the whole scan. */
export const SMALL_SET = 48;

/** What steps outside the kernel cost in its units of work, of about 3 ns each. */
const WORK = { split: 500, splitSecret: 30, offer: 100 };

class OutOfWork extends Error {}

/** The steps that every search is made of, for one board. */
export class Engine {
  readonly board: BoardSize;
  readonly kernel: Kernel;
  readonly start: Situation;
  private readonly measures = new Map<MeasureName, Measure>();
  private ownWork = 0;
  private deadline = Infinity;

  constructor(board: BoardSize, blanks = false) {
    this.board = board;
    this.kernel = new Kernel(board, blanks);
    this.start = { secrets: allSecrets(board), played: [] };
  }

  measure(name: MeasureName): Measure {
    const measure =
      this.measures.get(name) ?? makeMeasure(name, this.board, this.start.secrets.length);
    this.measures.set(name, measure);
    return measure;
  }

  /** What is left after some rows. */
  after(rows: readonly ScoredRow[]): Situation {
    let { secrets } = this.start;
    const played = rows.map((row) => {
      const guess = encodeRow(this.board, row.guess);
      const clues = this.kernel.cluesOf(secrets, guess);
      const clue = row.exact + row.misplaced <= this.board.pegs ? encodeClue(row) : undefined;
      secrets = secrets.filter((_, index) => clues[index] === clue);
      return guess;
    });
    return { secrets, played };
  }

  /**
   * Runs a search, or abandons it once it has done this much work. Work is counted and not timed,
   * so a search ends the same way on every machine.
   */
  within<Value>(work: number, search: () => Value): Value | undefined {
    this.deadline = this.kernel.work() + this.ownWork + work;
    try {
      return search();
    } catch (error) {
      if (error instanceof OutOfWork) return undefined;
      throw error;
    } finally {
      this.deadline = Infinity;
    }
  }

  /** The parts that a guess leaves, the winning one included. */
  split({ secrets, played }: Situation, guess: Code): Branch[] {
    this.ownWork += WORK.split + WORK.splitSecret * secrets.length;
    this.checkDeadline();
    const clues = this.kernel.cluesOf(secrets, guess);
    const playedNow = [...played, guess];
    const parts: (Branch & { secrets: Code[] })[] = [];
    secrets.forEach((secret, index) => {
      const clue = clues[index] ?? 0;
      let at = 0;
      while (at < parts.length && parts[at]?.clue !== clue) at++;
      const part = parts[at];
      if (part) part.secrets.push(secret);
      else parts.push({ secrets: [secret], played: playedNow, clue });
    });
    return parts;
  }

  /** The sizes of those parts, by clue. Far cheaper than the parts themselves. */
  sizes({ secrets }: Situation, guess: Code): { clue: ClueCode; count: number }[] {
    const clues = this.kernel.cluesOf(secrets, guess);
    const counts = new Array<number>(winningClue(this.board) + 1).fill(0);
    for (let index = 0; index < secrets.length; index++) {
      const clue = clues[index] ?? 0;
      counts[clue] = (counts[clue] ?? 0) + 1;
    }
    return counts.map((count, clue) => ({ clue, count })).filter(({ count }) => count > 0);
  }

  /** The parts that are still to be solved after a guess. */
  branches(situation: Situation, guess: Code): Branch[] {
    return this.split(situation, guess).filter((part) => part.secrets[0] !== guess);
  }

  /** Offers every guess that costs less than the limit, in an order that depends on the board alone. */
  scan(situation: Situation, measure: Measure, limit: number, offer: Offer): void {
    this.kernel.load(situation, measure);
    const counted: Offer = (guess, cost) => {
      this.ownWork += WORK.offer;
      this.checkDeadline();
      return offer(guess, cost);
    };
    for (const family of this.kernel.families()) limit = this.kernel.scan(family, limit, counted);
  }

  /** A guess of least cost, if any costs less than the limit. */
  cheapest(situation: Situation, measure: Measure, limit = Infinity): Rated | undefined {
    const { kernel } = this;
    this.checkDeadline();
    kernel.load(situation, measure);
    const isSmall = situation.secrets.length <= SMALL_SET;
    let best = isSmall ? this.cheapestSecret(situation, measure, limit) : undefined;
    const floor = kernel.floor() - (isSmall ? 0 : measure.winBonus);
    limit = best?.cost ?? limit;
    if (limit <= floor) return best;
    const offer: Offer = (guess, cost) => (best = { guess, cost }).cost;
    for (const family of kernel.families()) {
      limit = kernel.scan(family, limit, offer);
      if (limit <= floor) break;
    }
    return best;
  }

  /** The lowest of the loaded secrets that is cheapest as a guess, if under the limit. */
  cheapestSecret({ secrets }: Situation, measure: Measure, limit: number): Rated | undefined {
    const floor = this.kernel.floor() - measure.winBonus;
    let best: Rated | undefined;
    for (let index = 0; index < secrets.length && limit > floor; index++) {
      const cost = this.kernel.costOfSecret(index);
      if (cost >= limit - TOLERANCE) continue;
      best = { guess: secrets[index] ?? 0, cost };
      limit = cost;
    }
    return best;
  }

  private checkDeadline(): void {
    if (this.deadline === Infinity) return;
    if (this.kernel.work() + this.ownWork > this.deadline) throw new OutOfWork();
  }
}
