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

export type CoachError =
  | SolverError
  | { code: 'too-many-rows'; max: number }
  | { code: 'puzzle-ambiguous'; candidates: number }
  | { code: 'puzzle-shows-answer'; row: number }
  | { code: 'puzzle-spare-row'; row: number };

export type Finding<Value> = Result<Value, CoachError>;
