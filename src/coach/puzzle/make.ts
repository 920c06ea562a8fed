import { score, type ScoredRow } from '../../rules/clue.ts';
import { randomBelow, seededRandom } from '../../rules/random.ts';
import { openTable } from '../secrets.ts';
import type { Finding } from '../types.ts';
import { checkPuzzle } from './check.ts';
import type { Puzzle, PuzzleInput } from './types.ts';

export function makePuzzle({ board, seed }: PuzzleInput): Finding<Puzzle> {
  const opened = openTable({ board, rows: [] });
  if (!opened.ok) return opened;
  const table = opened.value;
  const random = seededRandom(seed);
  const draw = (): string => table.rowOf(randomBelow(random, table.all.length));
  const secret = draw();
  let rows: ScoredRow[] = [];
  for (let fitting = table.all; fitting.length > 1;) {
    const guess = draw();
    if (guess === secret) continue;
    rows.push({ guess, ...score(secret, guess) });
    fitting = table.fitting(rows.slice(-1), fitting);
  }
  for (const row of rows) {
    const others = rows.filter((other) => other !== row);
    if (table.fitting(others).length === 1) rows = others;
  }
  return checkPuzzle({ board, rows });
}
