// Everything that a worker can be asked. A job takes one input and, if it reports progress, a
// callback. Input, progress and output cross threads, so they must be plain data.
import type { Board } from '../rules/board.ts';
import type { ScoredRow } from '../rules/clue.ts';
import { loadSolver } from '../solver/load.ts';
import type { Answer, Choice, Method, PositionOptions } from '../solver/types.ts';

interface NextGuessInput extends PositionOptions {
  readonly board: Board;
  readonly rows: readonly ScoredRow[];
  readonly method?: Method;
}

async function nextGuess(input: NextGuessInput): Promise<Answer<Choice>> {
  const solver = await loadSolver(input.board);
  if (!solver.ok) return solver;
  const position = solver.value.position(input.rows, input);
  return position.ok ? position.value.next(input.method) : position;
}

export const JOBS = { nextGuess };

export type Jobs = typeof JOBS;
