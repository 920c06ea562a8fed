import { BOARD_LIMITS } from '../../rules/board.ts';
import type { ScoredRow } from '../../rules/clue.ts';
import type { Code } from '../../solver/code.ts';
import type { SecretSpace } from '../../solver/secret-space.ts';
import { countBits, membersOf } from '../bits.ts';
import { addPegs, testOf, type Deduction, type Fact } from './fact.ts';

/** Sets of rows are bits of a small integer, which holds as many as the longest game has. */
export const EVIDENCE_LIMIT = BOARD_LIMITS.rows.max;

/** Up to this many rows a proof is the shortest there is; a longer one just has no spare row. */
const SHORTEST_UP_TO = 3;

/** How many groups one choice of a fact may look at before it settles for the best so far. */
const CHOICE_WORK = 4e6;

export interface Taste {
  readonly worth: (fact: Fact) => number;
  /** What a fact loses of its worth for each row that a person must hold in mind. */
  readonly rowCost: number;
}

/**
 * Secrets, grouped by the rows that object to them. Some rows prove a fact when one of them
 * objects to each secret that breaks it. Thirty weak rows can give nearly every secret a group of
 * its own, so groups are kept in flat arrays.
 */
export class Evidence {
  private readonly space: SecretSpace;
  /** By group, the rows that object. The fewest come first: they leave a search the fewest choices. */
  private readonly groups: Int32Array;
  /** By group and slot, a bit for each colour that some secret has there. */
  private readonly slots: Int32Array;
  /** By mix, the groups that have a secret of it. */
  private readonly groupsOfMix: (Int32Array | undefined)[] = [];
  /** Room for `breakersOf`. */
  private readonly breakers: Int32Array;
  private workLeft = 0;

  /** The secrets must be in the order of `space.byMix`. */
  constructor(
    space: SecretSpace,
    rows: readonly ScoredRow[],
    secrets: readonly Code[] = space.byMix,
  ) {
    const { board } = space;
    const groupOf = space.objections(rows, secrets);
    this.space = space;
    this.groups = numberGroups(groupOf);
    this.slots = new Int32Array(this.groups.length * board.pegs);
    this.breakers = new Int32Array(this.groups.length);
    const lastMixes = new Int16Array(this.groups.length).fill(-1);
    // The lists of `groupsOfMix` are written over the part of `groupOf` that has been read.
    for (let index = 0, end = 0; index < secrets.length;) {
      const [mix, start] = [space.mixIndexOf(secrets[index] ?? 0), end];
      for (; index < secrets.length && space.mixIndexOf(secrets[index] ?? 0) === mix; index++) {
        const group = groupOf[index] ?? 0;
        addPegs(this.slots, group * board.pegs, board, secrets[index] ?? 0);
        if (lastMixes[group] !== mix) groupOf[end++] = group;
        lastMixes[group] = mix;
      }
      this.groupsOfMix[mix] = groupOf.subarray(start, end);
    }
  }

  proves(rows: number, fact: Fact): boolean {
    return this.breakersOf(fact).every((objections) => objections & rows);
  }

  /** The most helpful of some facts that a set of rows proves. One that needs no row is no news. */
  choose(rows: number, facts: readonly Fact[], { worth, rowCost }: Taste): Deduction | undefined {
    const rated = facts.map((fact) => ({ fact, value: worth(fact) }));
    let best: Deduction | undefined;
    let bestMerit = -Infinity;
    this.workLeft = CHOICE_WORK;
    for (const { fact, value } of rated.sort((one, other) => other.value - one.value)) {
      const longestUseful = Math.ceil((value - bestMerit) / rowCost) - 1;
      if (longestUseful < 1 || (best && this.workLeft < 0)) break;
      const proof = this.proof(this.breakersOf(fact), rows, longestUseful);
      if (!proof) continue;
      best = { fact, rows: membersOf(proof), usesEarlier: false };
      bestMerit = value - rowCost * countBits(proof);
    }
    return best;
  }

  /** From a set of rows that objects to every breaker, those that are needed, if `most` are enough. */
  private proof(breakers: Int32Array, rows: number, most: number): number | undefined {
    for (let length = 0; length <= Math.min(most, SHORTEST_UP_TO); length++) {
      const proof = this.extendProof(breakers, 0, rows, 0, length);
      if (proof !== undefined) return proof;
    }
    if (most <= SHORTEST_UP_TO && this.workLeft >= 0) return undefined;
    const proof = this.withoutSpareRows(breakers, rows);
    return countBits(proof) <= most ? proof : undefined;
  }

  /** Any proof holds a row that objects to the first breaker still standing, so try each of those. */
  private extendProof(
    breakers: Int32Array,
    from: number,
    allowed: number,
    chosen: number,
    room: number,
  ): number | undefined {
    if (this.workLeft < 0) return undefined;
    let standing = from;
    while (standing < breakers.length && (breakers[standing] ?? 0) & chosen) standing++;
    this.workLeft -= standing - from;
    if (standing === breakers.length) return chosen;
    if (room === 0) return undefined;
    for (const row of membersOf((breakers[standing] ?? 0) & allowed)) {
      allowed &= ~(1 << row);
      const proof = this.extendProof(breakers, standing, allowed, chosen | (1 << row), room - 1);
      if (proof !== undefined) return proof;
    }
    return undefined;
  }

  /** Drops each row, from the first, that the others can do without. */
  private withoutSpareRows(breakers: Int32Array, rows: number): number {
    // Every row below the lowest that is some breaker's last objection can go, and that one cannot.
    let proof = 0;
    for (let standing = breakers.length; standing > 0;) {
      let [least, kept] = [rows, 0];
      for (let at = 0; at < standing; at++) {
        const objections = breakers[at] ?? 0;
        if (objections & proof) continue;
        breakers[kept++] = objections;
        least = Math.min(least, objections & rows);
      }
      this.workLeft -= standing;
      standing = kept;
      if (standing > 0) proof |= 1 << (31 - Math.clz32(least));
    }
    return proof;
  }

  /** The objections to each group in which some secret breaks the fact, until the next call. */
  private breakersOf(fact: Fact): Int32Array {
    const { groups, slots, breakers, space } = this;
    const test = testOf(fact);
    // First a mark for each such group; then the list is written over the marks.
    if (test.slot === undefined) {
      breakers.fill(0);
      this.groupsOfMix.forEach((members, index) => {
        const mix = space.mixes[index];
        if (!members || !mix || test.allows(mix)) return;
        for (let at = 0; at < members.length; at++) breakers[members[at] ?? 0] = 1;
        this.workLeft -= members.length;
      });
    } else {
      for (let group = 0; group < groups.length; group++) {
        breakers[group] = (slots[group * space.board.pegs + test.slot] ?? 0) & ~test.allowed;
      }
    }
    let length = 0;
    for (let group = 0; group < groups.length; group++) {
      if (breakers[group]) breakers[length++] = groups[group] ?? 0;
    }
    this.workLeft -= 2 * groups.length;
    return breakers.subarray(0, length);
  }
}

/** Lists the different sets of rows, the smallest first, and replaces each by its place in that list. */
function numberGroups(objections: Int32Array): Int32Array {
  const places = new Map<number, number>();
  const bySize = Array.from({ length: EVIDENCE_LIMIT + 1 }, (): number[] => []);
  for (let index = 0; index < objections.length; index++) {
    const rows = objections[index] ?? 0;
    if (places.has(rows)) continue;
    places.set(rows, 0);
    bySize[countBits(rows)]?.push(rows);
  }
  const groups = new Int32Array(places.size);
  let place = 0;
  for (const sets of bySize) {
    for (const rows of sets) {
      groups[place] = rows;
      places.set(rows, place++);
    }
  }
  for (let index = 0; index < objections.length; index++) {
    objections[index] = places.get(objections[index] ?? 0) ?? 0;
  }
  return groups;
}
