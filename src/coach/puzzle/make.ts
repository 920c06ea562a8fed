import { seededRandom } from '../../rules/random.ts';
import { ok } from '../../rules/result.ts';
import type { Deduction } from '../facts/types.ts';
import { openTable, type SecretTable } from '../secrets.ts';
import type { Finding } from '../types.ts';
import { draftPuzzle, type Draft } from './draft.ts';
import { reasonOut } from './reasoning.ts';
import type { Puzzle, PuzzleInput } from './types.ts';

/** Drafts are counted, not timed, so that a seed gives the same puzzle on every machine. */
const DRAFT_LIMIT = 24;
/** A draft's work grows with the board's secrets: this allows 8 drafts on `hard`, 2 on `extreme`. */
const DRAFT_WORK = 1000;

interface Judged extends Omit<Puzzle, 'board'> {
  readonly flaws: number;
}

/**
 * Reasons a draft out, stopping once it has `limit` flaws. A flaw is each row that a person must
 * hold in mind beyond one to get started and two at any later step, or too few rows to be of interest.
 */
function judge(table: SecretTable, { rows, solution, objections }: Draft, limit: number): Judged {
  const hints: Deduction[] = [];
  let flaws = rows.length < Math.min(3, table.board.pegs - 1) ? 1 : 0;
  for (const hint of reasonOut(table, rows, objections)) {
    flaws += Math.max(0, hint.rows.length - (hints.length === 0 ? 1 : 2));
    if (flaws >= limit) break;
    hints.push(hint);
  }
  return { rows, solution, hints, flaws };
}

/** The first draft without a flaw, or else the one with the fewest. */
export function makePuzzle({ board, seed }: PuzzleInput): Finding<Puzzle> {
  const opened = openTable({ board, rows: [] });
  if (!opened.ok) return opened;
  const table = opened.value;
  const random = seededRandom(seed);
  const drafts = Math.min(DRAFT_LIMIT, Math.floor(DRAFT_WORK / Math.sqrt(table.all.length)));
  let best = judge(table, draftPuzzle(table, random), Infinity);
  for (let tried = 1; tried < drafts && best.flaws > 0; tried++) {
    const next = judge(table, draftPuzzle(table, random), best.flaws);
    if (next.flaws < best.flaws) best = next;
  }
  return ok({ board, rows: best.rows, solution: best.solution, hints: best.hints });
}
