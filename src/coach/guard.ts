// It needs no solver, so a page can call it on every tap and on a board of any size.
import { type Clue, sameClue, score, type ScoredRow } from '../rules/clue.ts';
import { ok, refuse, type Result } from '../rules/result.ts';
import { isComplete, type Row } from '../rules/row.ts';
import { checkSecret } from '../rules/secret.ts';
import type { PublicGame } from './types.ts';

export function couldBeSecret({ board, rows }: PublicGame, guess: Row): boolean {
  return checkSecret(board, guess).ok && misscoredRows(rows, guess).length === 0;
}

/** Whether a row solves a puzzle. One with an empty slot is no answer, right or wrong. */
export function answerPuzzle(puzzle: PublicGame, row: Row): Result<boolean> {
  if (!isComplete(row)) return refuse({ code: 'secret-incomplete', pegs: puzzle.board.pegs });
  return ok(couldBeSecret(puzzle, row));
}

export interface Misscored {
  readonly row: number;
  readonly scored: Clue;
  readonly wouldScore: Clue;
}

/** Every row whose clue is not the one that this secret gives. */
export function misscoredRows(rows: readonly ScoredRow[], secret: Row): Misscored[] {
  return rows.flatMap(({ guess, exact, misplaced }, row) => {
    const [scored, wouldScore] = [{ exact, misplaced }, score(secret, guess)];
    return sameClue(scored, wouldScore) ? [] : [{ row, scored, wouldScore }];
  });
}
