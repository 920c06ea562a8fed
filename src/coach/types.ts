// Findings are plain data: they cross threads, and src/language words them. Rows and slots are
// counted from 0.
import type { Board } from '../rules/board.ts';
import type { ScoredRow } from '../rules/clue.ts';
import type { Result } from '../rules/result.ts';
import type { SolverError } from '../solver/types.ts';

/** What anyone can see of a game. The coach is never told the secret of a game in play. */
export interface PublicGame {
  readonly board: Board;
  readonly rows: readonly ScoredRow[];
}

/** By the hardest step that it needs: one row at a time, two rows at once, or supposing. */
export const GRADES = ['gentle', 'tricky', 'fiendish'] as const;
export type PuzzleGrade = (typeof GRADES)[number];

export type CoachError =
  | SolverError
  | { code: 'too-many-rows'; max: number }
  | { code: 'no-such-grade'; grade: PuzzleGrade; drafts: number }
  | { code: 'puzzle-ambiguous'; candidates: number }
  | { code: 'puzzle-shows-answer'; row: number }
  | { code: 'puzzle-spare-row'; row: number };

export type Finding<Value> = Result<Value, CoachError>;
