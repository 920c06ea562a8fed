import { makeBoard, type Board } from '../../src/rules/board.ts';
import { unwrap } from '../../src/rules/result.ts';
import { PlainSolver } from '../../src/solver/plain.ts';
import { describeRun, fitsInMemory, timeProcess, timeStrategy } from './processes.ts';
import { heading, report, type Settings } from './report.ts';

const RACES = [
  { pegs: 5, colours: 7, method: 'most-parts', peerName: 'parts', target: 2, slow: false },
  { pegs: 5, colours: 8, method: 'most-parts', peerName: 'parts', target: 2, slow: false },
  { pegs: 4, colours: 7, method: 'optimal', peerName: 'optimal', target: 1, slow: true },
] as const;

const HEATS = 7;

function median<Run extends { readonly seconds: number }>(runs: readonly Run[]): Run | undefined {
  return runs.toSorted((one, other) => one.seconds - other.seconds)[runs.length >> 1];
}

function boardOf(pegs: number, colours: number): Board {
  return unwrap(makeBoard({ pegs, colours, repeats: pegs, rows: 12 }));
}

export function measureSpeed({ quick, mmstrat }: Settings): void {
  heading('Speed on one thread, in processor time');
  for (const { pegs, colours, method, peerName, target, slow } of RACES) {
    if (quick && slow) continue;
    const peerOptions = ['-r', `p${pegs}c${colours}r`, '-s', peerName, '-S', '-q'];
    // In turns, so that a busy moment of the machine falls on both.
    const heats = Array.from({ length: slow ? 1 : HEATS }, () => ({
      ours: timeStrategy(boardOf(pegs, colours), method),
      peer: mmstrat ? [timeProcess(mmstrat, peerOptions)] : [],
    }));
    const ours = median(heats.map((heat) => heat.ours));
    const peer = median(heats.flatMap((heat) => heat.peer));
    if (!ours) continue;
    report(`${method}, ${pegs} × ${colours}`, describeRun(ours), fitsInMemory(ours));
    if (!peer) continue;
    const ratio = peer.seconds / ours.seconds;
    const isSameWork = peer.output.includes(String(ours.total));
    const figures = `${peer.seconds.toFixed(2)} s, ${ratio.toFixed(1)} times as long`;
    report(`  mmstrat, at least ${target} times`, figures, isSameWork && ratio >= target);
  }
  if (!mmstrat) report('mmstrat', 'not compared: give its path as --mmstrat or MMSTRAT');
  comparePlain(boardOf(4, quick ? 6 : 8));
}

function comparePlain(board: Board): void {
  const ours = timeStrategy(board, 'most-parts');
  report(`most-parts, ${board.pegs} × ${board.colours}`, describeRun(ours));
  const before = process.cpuUsage();
  const plain = new PlainSolver(board);
  const total = plain.total(plain.fitting([]), 'most-parts');
  const { user, system } = process.cpuUsage(before);
  const seconds = (user + system) / 1e6;
  const figures = `${seconds.toFixed(2)} s, ${(seconds / ours.seconds).toFixed(1)} times as long`;
  report('  the plain solver, same total', figures, total === ours.total);
}
