// The hardest games that we can build, for each job. Every job has a process of its own, so the
// figures include Node's start, the thread's and the board's set-up.
import { type Board, makeBoard } from '../../src/rules/board.ts';
import type { ScoredRow } from '../../src/rules/clue.ts';
import { unwrap } from '../../src/rules/result.ts';
import type { JobInput, JobName } from '../../src/workers/jobs.ts';
import { report } from '../report.ts';
import { timeProcess } from '../solver/processes.ts';
import {
  carelessGame,
  idleGame,
  lastSlotGame,
  lingeringGame,
  replayedGame,
  sparseGame,
  withoutSpareRows,
} from './games.ts';

/** Pegs × colours and repeats: the largest boards, `extreme`, and the largest that prove everything. */
const BOARDS = ['6x10r6', '7x7r7', '8x5r8', '6x10r1', '5x10r5', '6x7r3', '4x6r1', '3x6r3', '4x4r4'];
const ROWS = 30;
/** As many as the assistant reads. */
const ASSISTANT_ROWS = 100;
const MEGABYTE_LIMIT = 300;

const GAMES: Record<string, (board: Board, length: number) => ScoredRow[]> = {
  replayed: replayedGame,
  'last slot': lastSlotGame,
  idle: idleGame,
  sparse: sparseGame,
  careless: (board, length) => carelessGame(board, length + 1, 1).slice(0, length),
  'lingering at 12': (board, length) => lingeringGame(board, 12, length),
  'lingering at 300': (board, length) => lingeringGame(board, 300, length),
  'lingering at the start': (board, length) => lingeringGame(board, Infinity, length),
};

const RUN_JOB = `
  import { Worker } from 'node:worker_threads';
  const worker = new Worker('./dist/node/node-thread.js', { execArgv: [] });
  const reports = [];
  worker.postMessage(JSON.parse(process.argv[1]));
  worker.on('message', ({ type, value }) => {
    if (type === 'progress') return reports.push(process.cpuUsage().user);
    if (type === 'failed') throw new Error(value.message);
    console.log(JSON.stringify({ reports, megabytes: process.resourceUsage().maxRSS / 1024 }));
    process.exit();
  });`;

interface Sample {
  readonly game: string;
  readonly seconds: number;
  readonly megabytes: number;
  /** The processor time used by each report of progress. */
  readonly reports: readonly number[];
}

function boardNamed(name: string, rows: number): Board {
  const [pegs = 0, colours = 0, repeats = pegs] = name.split(/[xr]/).map(Number);
  return unwrap(makeBoard({ pegs, colours, repeats, rows }));
}

/** A review reports a row once it has judged the next, so the longest gap names the hardest position. */
function hardestPosition({ reports }: Sample): number {
  const gaps = reports.map((time, row) => time - (reports[row - 1] ?? 0));
  return Math.min(ROWS - 1, gaps.indexOf(Math.max(...gaps)) + 1);
}

function measureBoard(name: string, isVerbose: boolean): Map<JobName, Sample[]> {
  const board = boardNamed(name, ROWS);
  const samples = new Map<JobName, Sample[]>();
  function run<Name extends JobName>(job: Name, game: string, input: JobInput<Name>): Sample {
    const request = JSON.stringify({ name: job, input });
    const { output, seconds } = timeProcess(process.execPath, [
      '--input-type=module',
      '--eval',
      RUN_JOB,
      request,
    ]);
    const sample = { ...(JSON.parse(output) as Sample), game, seconds };
    samples.set(job, [...(samples.get(job) ?? []), sample]);
    if (isVerbose)
      console.log(`  ${job}, ${game}: ${seconds.toFixed(2)} s, ${sample.megabytes.toFixed(0)} MB`);
    return sample;
  }
  for (const [game, play] of Object.entries(GAMES)) {
    const long = play(board, ASSISTANT_ROWS);
    const rows = long.slice(0, ROWS);
    const hardest = rows.slice(
      0,
      hardestPosition(run('review', game, { mode: 'solo', board, rows })),
    );
    run('bestRow', game, { board, rows: hardest });
    run('bestRow', `${game}, last row`, { board: boardNamed(name, 2), rows: rows.slice(0, 1) });
    run('hint', game, { board, rows: rows.slice(0, -1), notes: [] });
    run('listSecrets', game, { board, rows: rows.slice(0, -1) });
    const impossible = { guess: '1'.repeat(board.pegs - 1) + '2', exact: 0, misplaced: 3 };
    run('assist', game, { board, rows: [...long.slice(1), impossible] });
    const puzzle =
      game.startsWith('lingering') || game === 'sparse' ? withoutSpareRows(board, long) : [];
    if (puzzle.length > 0) run('checkPuzzle', game, { board, rows: puzzle });
  }
  const impossible = { guess: '1'.repeat(board.pegs - 1) + '2', exact: 0, misplaced: 3 };
  run('assist', 'impossible', { board, rows: Array<ScoredRow>(ASSISTANT_ROWS).fill(impossible) });
  run('bestRow', 'only row', { board: boardNamed(name, 1), rows: [] });
  run('fittingSecret', 'no rows', { board, rows: [], seed: '' });
  for (const seed of [1, 2, 3]) run('makePuzzle', `seed ${seed}`, { board, seed });
  return samples;
}

export function measureWorst(boards: readonly string[] = BOARDS, isVerbose = false): void {
  for (const name of boards) {
    const byJob = measureBoard(name, isVerbose);
    for (const [job, samples] of byJob) {
      const { game, seconds } = samples.reduce((one, other) =>
        other.seconds > one.seconds ? other : one,
      );
      const limit = job === 'review' ? 10 : 2;
      report({ name: `${name}, ${job}, slowest: ${game}`, value: seconds, unit: 's', limit });
    }
    const value = Math.max(...[...byJob.values()].flat().map(({ megabytes }) => megabytes));
    report({ name: `${name}, most memory`, value, unit: 'MB', limit: MEGABYTE_LIMIT });
  }
}
