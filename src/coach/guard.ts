// It needs no solver, so a page can call it on every tap and on a board of any size.
import type { BoardSize } from '../rules/board.ts';
import { sameClue, score, type Clue, type ScoredRow } from '../rules/clue.ts';
import { slotsOf, type Colour, type Row } from '../rules/row.ts';
import { overusedColour } from '../rules/secret.ts';

/** Why a row cannot be the secret. */
export type RuledOut =
  | { readonly type: 'empty-slot'; readonly slot: number }
  | { readonly type: 'repeats'; readonly colour: Colour; readonly repeats: number }
  | { readonly type: 'played'; readonly row: number }
  /** Were the guess the secret, that row would have scored `wouldScore`. */
  | {
      readonly type: 'clue';
      readonly row: number;
      readonly scored: Clue;
      readonly wouldScore: Clue;
    };

/** What rules a guess out as the secret, the plainest reason first, or null if it could be it. */
export function ruleOut(board: BoardSize, rows: readonly ScoredRow[], guess: Row): RuledOut | null {
  const slots = slotsOf(guess);
  if (slots.includes(null)) return { type: 'empty-slot', slot: slots.indexOf(null) };
  const colour = overusedColour(slots, board.repeats);
  if (colour !== undefined) return { type: 'repeats', colour, repeats: board.repeats };
  const played = rows.findIndex((row) => row.guess === guess && row.exact < board.pegs);
  if (played >= 0) return { type: 'played', row: played };
  const [first] = misscoredRows(rows, guess);
  return first ? { type: 'clue', ...first } : null;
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
