import { ok } from '../../rules/result.ts';
import { seededRandom } from '../../rules/random.ts';
import { openTable } from '../secrets.ts';
import type { Finding } from '../types.ts';
import { draftPuzzle } from './draft.ts';
import { reasonOut } from './reasoning.ts';
import type { Puzzle, PuzzleInput } from './types.ts';

/** Drafts are counted, not timed, so that a seed gives the same puzzle on every machine. */
const DRAFT_LIMIT = 24;
/** A draft takes time in proportion to the board's secrets; this allows three on `extreme`. */
const SECRETS_PER_PUZZLE = 350_000;

/** The rows that a person must hold in mind beyond one to get started, and two at any later step. */
function strainOf({ hints }: Puzzle): number {
  return hints.reduce((sum, { rows }, step) => sum + Math.max(0, rows.length - (step ? 2 : 1)), 0);
}

/** The first draft that can be reasoned out without strain, or else the one with the least. */
export function makePuzzle({ board, seed }: PuzzleInput): Finding<Puzzle> {
  const opened = openTable({ board, rows: [] });
  if (!opened.ok) return opened;
  const table = opened.value;
  const random = seededRandom(seed);
  const draft = (): Puzzle => {
    const { rows, solution, objections } = draftPuzzle(table, random);
    return { board, rows, solution, hints: reasonOut(table, rows, objections) };
  };
  const drafts = Math.min(DRAFT_LIMIT, Math.floor(SECRETS_PER_PUZZLE / table.all.length));
  let best = draft();
  for (let tried = 1; tried < drafts && strainOf(best) > 0; tried++) {
    const next = draft();
    if (strainOf(next) < strainOf(best)) best = next;
  }
  return ok(best);
}
