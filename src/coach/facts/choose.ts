import { countBits, membersOf } from '../bits.ts';
import type { Evidence } from './evidence.ts';
import type { Deduction, Fact } from './types.ts';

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
