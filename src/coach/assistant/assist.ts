import { ok } from '../../rules/result.ts';
import { isComplete, type Row } from '../../rules/row.ts';
import { checkSecret } from '../../rules/secret.ts';
import { misscoredRows } from '../guard.ts';
import { openTable } from '../secrets.ts';
import type { Finding, PublicGame } from '../types.ts';
import { impossibilityOf } from './impossible.ts';
import { findMisreadings } from './misreadings.ts';
import { findSuspects } from './suspects.ts';
import type { AssistInput, Diagnosis } from './types.ts';

const LISTED_SECRETS = 100;

/** The guess that was scored as a win, unless two different ones were. */
function winningGuess({ board, rows }: PublicGame): Row | undefined {
  const wins = rows.filter(
    ({ guess, exact, misplaced }) => exact === board.pegs && misplaced === 0 && isComplete(guess),
  );
  return wins.every(({ guess }) => guess === wins[0]?.guess) ? wins[0]?.guess : undefined;
}

/** What some rows from a real board say, and what may have gone wrong if they disagree. */
export function assist(input: AssistInput): Finding<Diagnosis> {
  const { board, rows } = input;
  const opened = openTable(input);
  if (!opened.ok) return opened;
  const checked = input.secret === undefined ? undefined : checkSecret(board, input.secret);
  if (checked?.ok === false) return checked;

  const table = opened.value;
  const fitting = table.fitting(rows);
  const winner = winningGuess(input);
  const secret = input.secret ?? winner;
  const found = {
    candidates: fitting.length,
    secrets: Array.from(fitting.subarray(0, LISTED_SECRETS), (index) => table.rowOf(index)),
    misscored: secret === undefined ? null : misscoredRows(rows, secret),
  };
  if (fitting.length > 0) {
    const status = winner === undefined ? 'open' : 'solved';
    return ok({ status, ...found, impossible: [], suspects: [], misreadings: [] });
  }
  return ok({
    status: 'contradiction',
    ...found,
    impossible: rows.flatMap((scored, row) => {
      const impossibility = impossibilityOf(table, scored);
      return impossibility ? [{ ...impossibility, row }] : [];
    }),
    suspects: findSuspects(table, rows),
    misreadings: findMisreadings(table, input),
  });
}
