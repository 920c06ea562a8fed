import { BOARD_LIMITS } from '../../rules/board.ts';
import type { ScoredRow } from '../../rules/clue.ts';
import { countBits, membersOf } from '../bits.ts';
import type { Mix, SecretTable } from '../secrets.ts';
import {
  addSecret,
  emptySpread,
  holdsFor,
  type Deduction,
  type Fact,
  type Spread,
} from './fact.ts';

/** Sets of rows are bits of a small integer, which holds as many as the longest game has. */
export const EVIDENCE_LIMIT = BOARD_LIMITS.rows.max;

/** Up to this many rows a proof is the shortest there is; a longer one just has no spare row. */
const SHORTEST_UP_TO = 3;

/** By secret, a bit for each row that it does not fit. */
export function objectionsTo(table: SecretTable, rows: readonly ScoredRow[]): Int32Array {
  const objections = new Int32Array(table.all.length);
  rows.forEach((row, index) => table.markMisfits(row, objections, index));
  return objections;
}

/**
 * Secrets, grouped by the rows that object to them. Some rows prove a fact when one of them
 * objects to each secret that breaks it.
 */
export class Evidence {
  private readonly table: SecretTable;
  /** The groups with the fewest objections come first: they leave a search the fewest choices. */
  private readonly groups: readonly (readonly [objections: number, spread: Spread])[];
  private readonly breakers = new Map<string, number[]>();

  constructor(table: SecretTable, objections: Int32Array, secrets: Int32Array = table.byMix) {
    const groups = new Map<number, Spread>();
    for (let at = 0; at < secrets.length; at++) {
      const secret = secrets[at] ?? 0;
      const rows = objections[secret] ?? 0;
      let spread = groups.get(rows);
      if (!spread) groups.set(rows, (spread = emptySpread(table)));
      addSecret(table, spread, secret);
    }
    this.table = table;
    this.groups = [...groups].sort(([one], [other]) => countBits(one) - countBits(other));
  }

  /** The spread of the secrets that fit a set of rows. */
  spreadAfter(rows: number): Spread {
    const merged = emptySpread(this.table);
    const distinct = new Set<Mix>();
    for (const [objections, { slots, mixes }] of this.groups) {
      if (objections & rows) continue;
      slots.forEach((colours, slot) => (merged.slots[slot] = (merged.slots[slot] ?? 0) | colours));
      for (const mix of mixes) distinct.add(mix);
    }
    return { slots: merged.slots, mixes: [...distinct] };
  }

  proves(rows: number, fact: Fact): boolean {
    return this.breakersOf(fact).every((objections) => objections & rows);
  }

  /** From a set of rows that proves a fact, those that are needed, if `most` are enough. */
  proof(fact: Fact, rows: number, most: number): number | undefined {
    const breakers = this.breakersOf(fact);
    for (let length = 0; length <= Math.min(most, SHORTEST_UP_TO); length++) {
      const proof = extendProof(breakers, rows, 0, length);
      if (proof !== undefined) return proof;
    }
    if (most <= SHORTEST_UP_TO) return undefined;
    let proof = rows;
    for (const row of membersOf(rows)) {
      if (this.proves(proof & ~(1 << row), fact)) proof &= ~(1 << row);
    }
    return countBits(proof) <= most ? proof : undefined;
  }

  /** The objections to each group in which some secret breaks the fact. */
  private breakersOf(fact: Fact): number[] {
    const key = JSON.stringify(fact);
    let breakers = this.breakers.get(key);
    if (!breakers) {
      const holds = holdsFor(fact);
      breakers = this.groups.filter(([, spread]) => !holds(spread)).map(([rows]) => rows);
      this.breakers.set(key, breakers);
    }
    return breakers;
  }
}

/** Any proof holds a row that objects to the first breaker still standing, so try each of those. */
function extendProof(
  breakers: readonly number[],
  allowed: number,
  chosen: number,
  room: number,
): number | undefined {
  const standing = breakers.find((objections) => (objections & chosen) === 0);
  if (standing === undefined) return chosen;
  if (room === 0) return undefined;
  for (const row of membersOf(standing & allowed)) {
    allowed &= ~(1 << row);
    const proof = extendProof(breakers, allowed, chosen | (1 << row), room - 1);
    if (proof !== undefined) return proof;
  }
  return undefined;
}

export interface Taste {
  readonly worth: (fact: Fact) => number;
  /** What a fact loses of its worth for each row that a person must hold in mind. */
  readonly rowCost: number;
}

/** The most helpful of some facts that a set of rows proves. One that needs no row is no news. */
export function chooseFact(
  evidence: Evidence,
  rows: number,
  facts: readonly Fact[],
  { worth, rowCost }: Taste,
): Deduction | undefined {
  const rated = facts.map((fact) => ({ fact, value: worth(fact) }));
  let best: Deduction | undefined;
  let bestMerit = -Infinity;
  for (const { fact, value } of rated.sort((one, other) => other.value - one.value)) {
    const longestUseful = Math.ceil((value - bestMerit) / rowCost) - 1;
    if (longestUseful < 1) break;
    const proof = evidence.proof(fact, rows, longestUseful);
    if (!proof) continue;
    best = { fact, rows: membersOf(proof), usesEarlier: false };
    bestMerit = value - rowCost * countBits(proof);
  }
  return best;
}
