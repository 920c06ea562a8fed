// `codebreaker/solver`. Whatever is exported here must keep working, so keep it small.
import type { Board } from './rules/board.ts';
import type { ScoredRow } from './rules/clue.ts';
import { refuse } from './rules/result.ts';
import type { Answer, Choice, Method, PositionOptions } from './solver/types.ts';
import type { Workers } from './workers/pool.ts';
import { runStrategy, type Strategy, type StrategyOptions } from './workers/strategy.ts';

export { loadSolver } from './solver/load.ts';
export type {
  Assessment,
  Choice,
  Method,
  Part,
  Position,
  Solver,
  SolverError,
  StrategyTree,
} from './solver/types.ts';
export type { Progress, Strategy } from './workers/strategy.ts';

/** The next guess, found in a Node worker thread so that it can be aborted. */
export function nextGuess(
  board: Board,
  rows: readonly ScoredRow[],
  options: PositionOptions & { readonly method?: Method; readonly signal?: AbortSignal } = {},
): Promise<Answer<Choice>> {
  const { method, ignoreRowLimit, signal } = options;
  return withWorkers(1, (workers) =>
    workers.run('nextGuess', { board, rows, method, ignoreRowLimit }, { signal }),
  );
}

/** Plays a method against every secret, in Node worker threads. */
export function playStrategy(
  board: Board,
  method: Method,
  options: StrategyOptions & { readonly threads?: number } = {},
): Promise<Answer<Strategy>> {
  return withWorkers(options.threads, (workers) => runStrategy(workers, board, method, options));
}

async function withWorkers<Value>(
  wanted: number | undefined,
  use: (workers: Workers) => Promise<Answer<Value>>,
): Promise<Answer<Value>> {
  // Loaded only here, so that `loadSolver` also runs in a browser.
  const { nodeWorkers, THREAD_LIMITS, usefulThreads } = await import('./workers/node.ts');
  const threads = wanted ?? usefulThreads();
  if (!Number.isInteger(threads) || threads < THREAD_LIMITS.min || threads > THREAD_LIMITS.max) {
    return refuse({ code: 'thread-count', ...THREAD_LIMITS });
  }
  const workers = nodeWorkers(threads);
  try {
    return await use(workers);
  } finally {
    workers.close();
  }
}
