// `codebreaker/solver`. Whatever is exported here must keep working, so keep it small.
import type { Board, BoardSpec } from './rules/board.ts';
import type { ScoredRow } from './rules/clue.ts';
import { refuse } from './rules/result.ts';
import { checkSolvable } from './solver/checks.ts';
import type { Answer, Choice, Method, PositionOptions } from './solver/types.ts';
import { nodeWorkers, THREAD_LIMITS, usefulThreads } from './workers/node.ts';
import type { Workers } from './workers/pool.ts';
import { runStrategy, type Strategy, type StrategyOptions } from './workers/strategy.ts';

export * from './solver-browser.ts';
export type { Progress, Strategy } from './workers/strategy.ts';

/** The next guess, found in a Node worker thread so that it can be aborted. */
export function nextGuess(
  spec: BoardSpec,
  rows: readonly ScoredRow[],
  options: PositionOptions & {
    readonly method?: Method | undefined;
    readonly signal?: AbortSignal | undefined;
  } = {},
): Promise<Answer<Choice>> {
  const { method, ignoreRowLimit, signal } = options;
  return withWorkers(spec, 1, (workers, board) =>
    workers.run('nextGuess', { board, rows, method, ignoreRowLimit }, { signal }),
  );
}

/** Plays a method against every secret, in Node worker threads. */
export function playStrategy(
  spec: BoardSpec,
  method: Method,
  options: StrategyOptions & { readonly threads?: number | undefined } = {},
): Promise<Answer<Strategy>> {
  return withWorkers(spec, options.threads, (workers, board) =>
    runStrategy(workers, board, method, options),
  );
}

async function withWorkers<Value>(
  spec: BoardSpec,
  wanted: number | undefined,
  use: (workers: Workers, board: Board) => Promise<Answer<Value>>,
): Promise<Answer<Value>> {
  const board = checkSolvable(spec);
  if (!board.ok) return board;
  const threads = wanted ?? usefulThreads();
  if (!Number.isInteger(threads) || threads < THREAD_LIMITS.min || threads > THREAD_LIMITS.max) {
    return refuse({ code: 'thread-count', ...THREAD_LIMITS });
  }
  const workers = nodeWorkers(threads);
  try {
    return await use(workers, board.value);
  } finally {
    workers.close();
  }
}
