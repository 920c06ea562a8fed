// Every sample is cold: the wait for one job in a new worker thread of the built package, from
// before the thread starts.
import { BOARDS, makeBoard } from '../../src/rules/board.ts';
import { unwrap } from '../../src/rules/result.ts';
import { nodeWorkers } from '../../src/workers/node.ts';
import type { Workers } from '../../src/workers/pool.ts';
import { percentile, report } from '../report.ts';
import { carelessGame } from './games.ts';

interface Trial {
  readonly name: string;
  readonly samples: number;
  /** In milliseconds, for the slowest sample. */
  readonly limit?: number;
  readonly ask: (workers: Workers, seed: number) => Promise<object>;
}

const { medium, extreme } = BOARDS;
const largest = unwrap(makeBoard({ pegs: 6, colours: 10, repeats: 6, rows: 30 }));

const TRIALS: readonly Trial[] = [
  ...[
    { board: medium, length: medium.rows, samples: 20, limit: 500 },
    { board: extreme, length: 10, samples: 10, limit: 5000 },
  ].map(({ board, length, samples, limit }): Trial => ({
    name: `Review of ${length} rows on ${board.id}`,
    samples,
    limit,
    ask: (workers, seed) =>
      workers.run('review', { mode: 'solo', board, rows: carelessGame(board, length, seed) }),
  })),
  {
    name: 'First hint after 1 to 19 rows on extreme',
    samples: 19,
    ask: (workers, seed) =>
      workers.run('hint', {
        board: extreme,
        notes: [],
        rows: carelessGame(extreme, 20, seed).slice(0, seed + 1),
      }),
  },
  {
    name: 'Suspects among 100 clues on 6 × 10',
    samples: 5,
    ask(workers, seed) {
      const rows = carelessGame(largest, 100, seed).map((row, index) =>
        index === 50 ? { ...row, exact: row.exact + 1 } : row,
      );
      return workers.run('assist', { board: largest, rows });
    },
  },
];

export async function measureTypical(): Promise<void> {
  for (const { name, samples, limit, ask } of TRIALS) {
    const waits: number[] = [];
    // A busy machine stretches the waits, but hardly the processor time of all threads together.
    const efforts: number[] = [];
    for (let seed = 0; seed < samples; seed++) {
      const workers = nodeWorkers();
      const [start, usage] = [performance.now(), process.cpuUsage()];
      const answer = await ask(workers, seed);
      if ('error' in answer) throw new Error(JSON.stringify(answer.error));
      waits.push(performance.now() - start);
      const { user, system } = process.cpuUsage(usage);
      efforts.push((user + system) / 1000);
      workers.close();
    }
    report({ name: `${name}, median`, value: percentile(waits, 0.5), unit: 'ms' });
    report({
      name: `${name}, slowest of ${samples}`,
      value: percentile(waits, 1),
      unit: 'ms',
      limit,
    });
    report({ name: `${name}, most processor time`, value: Math.max(...efforts), unit: 'ms' });
  }
}
