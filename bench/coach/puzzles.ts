import { makePuzzle } from '../../src/coach/puzzle.ts';
import { GRADES } from '../../src/coach/types.ts';
import { BOARDS, LEVELS } from '../../src/rules/board.ts';
import { unwrap } from '../../src/rules/result.ts';
import { milliseconds, percentile, report } from '../report.ts';

// The processor time to make a puzzle of each grade, each from a new cache, as a first one is.

const SAMPLES = 200;

export function measurePuzzles(): void {
  for (const level of LEVELS) {
    for (const grade of GRADES) {
      const times = Array.from({ length: SAMPLES }, (_, seed) =>
        milliseconds(() => unwrap(makePuzzle({ board: BOARDS[level], seed, grade }))),
      );
      const name = `A ${grade} puzzle on ${level}, 99th percentile of ${SAMPLES}`;
      report({ name, value: percentile(times, 0.99), unit: 'ms', limit: 500 });
    }
  }
}
