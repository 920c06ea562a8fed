import type { ScoredRow } from '../../rules/clue.ts';
import { isComplete, slotsOf } from '../../rules/row.ts';
import type { SecretTable } from '../secrets.ts';
import type { Impossibility } from './types.ts';

/** Why a clue cannot occur on any board. */
function plainImpossibility({ guess, exact, misplaced }: ScoredRow): Impossibility | null {
  const placed = slotsOf(guess).filter((slot) => slot !== null).length;
  const marks = exact + misplaced;
  if (marks > placed) return { type: 'too-many-marks', marks, placed };
  if (exact === guess.length - 1 && misplaced === 1) return { type: 'lone-misplaced' };
  const isOneColour = isComplete(guess) && new Set(guess).size === 1;
  return isOneColour && misplaced > 0 ? { type: 'one-colour' } : null;
}

/** Why no secret of this board gives a row its clue, or null if one does. */
export function impossibilityOf(table: SecretTable, row: ScoredRow): Impossibility | null {
  const plain = plainImpossibility(row);
  if (plain) return plain;
  const marks = table.marksOf(row.guess);
  const [least, most] = [Math.min(...marks), Math.max(...marks)];
  if (row.exact + row.misplaced < least) return { type: 'below-least', limit: least };
  if (row.exact + row.misplaced > most) return { type: 'above-most', limit: most };
  const [clueFor, clue] = [table.scorer(row.guess), table.clueOf(row)];
  for (let secret = 0; secret < table.all.length; secret++) {
    if (clueFor(secret) === clue) return null;
  }
  return { type: 'no-secret' };
}
