// Everything that a worker can be asked. A job takes one input and, if it reports progress, a
// callback. Input, progress and output cross threads, so they must be plain data.
import { fittingSecret } from '../coach/practice.ts';
import type { Board } from '../rules/board.ts';
import type { ScoredRow } from '../rules/clue.ts';
import { seededRandom } from '../rules/random.ts';
import type { PublicMatch } from '../rules/table/match.ts';
import type { TableMove } from '../rules/table/play.ts';
import { loadSolver } from '../solver/load.ts';
import { computerMove } from '../solver/players/move.ts';
import type { Skill } from '../rules/table/skill.ts';
import { listOpenings, playBranch } from '../solver/strategy.ts';
import type { Answer, Choice, Method, PositionOptions } from '../solver/types.ts';
import { COACH_JOBS } from './coach-jobs.ts';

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

interface ComputerTurnInput {
  readonly match: PublicMatch;
  readonly skill: Skill;
  /** A fresh one for each move, from a secure source if the move may be a secret. */
  readonly seed: string | number;
}

function computerTurn({ match, skill, seed }: ComputerTurnInput): Promise<Answer<TableMove>> {
  return computerMove(match, skill, seededRandom(seed));
}

export const JOBS = {
  nextGuess,
  computerTurn,
  listOpenings,
  playBranch,
  fittingSecret,
  ...COACH_JOBS,
};

export type Jobs = typeof JOBS;
