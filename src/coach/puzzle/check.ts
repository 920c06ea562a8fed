import { ok, refuse } from '../../rules/result.ts';
import { EVIDENCE_LIMIT, objectionsTo } from '../facts/evidence.ts';
import { openTable } from '../secrets.ts';
import type { Finding, PublicGame } from '../types.ts';
import { findSpareRow } from './draft.ts';
import { reasonOut } from './reasoning.ts';
import type { Puzzle } from './types.ts';

/** The puzzle that some rows make, such as those of a link, or why they make none. */
export function checkPuzzle(game: PublicGame): Finding<Puzzle> {
  const { board, rows } = game;
  if (rows.length > EVIDENCE_LIMIT) return refuse({ code: 'too-many-rows', max: EVIDENCE_LIMIT });
  const opened = openTable(game);
  if (!opened.ok) return opened;
  const table = opened.value;
  const fitting = table.fitting(rows);
  const [secret] = fitting;
  if (secret === undefined) return refuse({ code: 'no-secret-fits' });
  if (fitting.length > 1) return refuse({ code: 'puzzle-ambiguous', candidates: fitting.length });
  const solution = table.rowOf(secret);
  const answer = rows.findIndex(({ guess }) => guess === solution);
  if (answer >= 0) return refuse({ code: 'puzzle-shows-answer', row: answer });
  const objections = objectionsTo(table, rows);
  const spare = findSpareRow(objections, rows.length);
  if (spare >= 0) return refuse({ code: 'puzzle-spare-row', row: spare });
  return ok({ board, rows, solution, hints: [...reasonOut(table, rows, objections)] });
}
