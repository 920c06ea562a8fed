import { isDeepStrictEqual } from 'node:util';
import { BOARDS, type BoardId } from '../../src/rules/board.ts';
import { loadBestPlay } from '../../src/solver/book.ts';
import { BEST_TARGETS, KNOWN_TOTALS } from '../../src/solver/totals.testing.ts';
import { describeRun, fitsInMemory, timeStrategy } from './processes.ts';
import { heading, report, type Settings } from './report.ts';

export function measureTotals({ quick }: Settings): void {
  if (quick) return;
  heading('Known totals too slow for the tests: total/worst as known, in 1 GB');
  for (const known of KNOWN_TOTALS.filter(({ slow }) => slow)) {
    const run = timeStrategy(known.board, known.method, known.blanks);
    const isEqual = run.total === known.total && run.worst === (known.worst ?? run.worst);
    report(`${known.method}, ${known.name}`, describeRun(run), isEqual && fitsInMemory(run));
  }
}

export async function measureBest({ quick }: Settings): Promise<void> {
  heading('best against every secret: as its book says, within the rows of the board, in 1 GB');
  for (const [id, target] of Object.entries(BEST_TARGETS) as [BoardId, number][]) {
    if (quick && id === 'extreme') continue;
    const run = timeStrategy(BOARDS[id], 'best');
    const isAsBook = isDeepStrictEqual(run.histogram, (await loadBestPlay(id)).histogram);
    const isMet = isAsBook && run.total <= target && run.worst <= BOARDS[id].rows;
    report(`${id}, at most ${target}`, describeRun(run), isMet && fitsInMemory(run));
  }
}
