import type { Board } from '../../rules/board.ts';
import type { Row } from '../../rules/row.ts';
import type { Deduction } from '../facts/types.ts';
import type { PublicGame } from '../types.ts';

export interface PuzzleInput {
  readonly board: Board;
  readonly seed: string | number;
}

/** Rows that exactly one secret fits. None of them is the answer, and every one is needed. */
export interface Puzzle extends PublicGame {
  readonly solution: Row;
  /** Facts to show one at a time. Together they leave only the solution. */
  readonly hints: readonly Deduction[];
}
