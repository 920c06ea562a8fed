import type { ScoredRow } from '../../rules/clue.ts';
import { decodeClue, type ClueCode } from '../../solver/code.ts';
import type { SecretTable } from '../secrets.ts';
import type { Suspect } from './types.ts';

/**
 * For rows that no secret fits, every correction of one clue that leaves a secret: the smallest
 * change first, then the most secrets left. A secret speaks for a correction when it fits all rows
 * but one, so one pass finds them all, and most secrets are dropped at their second row.
 */
export function findSuspects(table: SecretTable, rows: readonly ScoredRow[]): Suspect[] {
  const witnesses = rows.map((row) => ({
    given: row,
    clue: table.clueOf(row),
    clueFor: table.scorer(row.guess),
    corrections: new Map<ClueCode, number>(),
  }));
  for (let secret = 0; secret < table.all.length; secret++) {
    let objector: (typeof witnesses)[number] | undefined;
    let objections = 0;
    for (const witness of witnesses) {
      if (witness.clueFor(secret) === witness.clue) continue;
      objector = witness;
      if (++objections > 1) break;
    }
    if (!objector || objections > 1) continue;
    const clue = objector.clueFor(secret);
    objector.corrections.set(clue, (objector.corrections.get(clue) ?? 0) + 1);
  }
  return witnesses
    .flatMap(({ given, corrections }, row) =>
      [...corrections].map(([code, candidates]) => {
        const { exact, misplaced } = decodeClue(code);
        const change = Math.abs(exact - given.exact) + Math.abs(misplaced - given.misplaced);
        return { change, code, suspect: { row, exact, misplaced, candidates } };
      }),
    )
    .sort(
      (one, other) =>
        one.change - other.change ||
        other.suspect.candidates - one.suspect.candidates ||
        one.suspect.row - other.suspect.row ||
        one.code - other.code,
    )
    .map(({ suspect }) => suspect);
}
