import type { Board } from '../../rules/board.ts';
import type { SoloOutcome } from '../../rules/solo.ts';
import type { ReviewInput } from './types.ts';

/** A race's board is reviewed as a solo game. One that the round's end cut short counts as given up. */
export function racedInput(board: Board, { status, rows }: SoloOutcome): ReviewInput {
  return { mode: 'solo', board, rows, gaveUp: status === 'lost' && rows.length < board.rows };
}
