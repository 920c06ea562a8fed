import type { ReviewRow, Slip } from './types.ts';

const FAULTS: readonly ReviewRow['grade'][] = ['fair', 'weak', 'wasteful'];

function lossOf({ cost, information }: ReviewRow): number {
  return information ? information.most - information.expected : cost;
}

/** The plainest cause of a lost game: a sure win passed up, else the row that lost the most. */
export function findSlip(rows: readonly ReviewRow[], left: number, gaveUp: boolean): Slip {
  const missed = rows.find(({ before }) => before === 1);
  if (missed) return { type: 'missed', row: missed.row };
  const [worst] = rows
    .filter(({ grade }) => FAULTS.includes(grade))
    .sort((one, other) => lossOf(other) - lossOf(one));
  if (!worst) return { type: gaveUp ? 'gave-up' : 'ran-out', left };
  const { row, cost, estimate } = worst;
  if (worst.isLastRow) return { type: 'last-row', row };
  return worst.information
    ? { type: 'least-telling', row }
    : { type: 'costliest', row, cost, estimate };
}
