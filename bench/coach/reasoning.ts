// How far the techniques reach, against a full search, and what a step costs in processor time.
import { chainOf, nextStep } from '../../src/coach/reasoning/chain.ts';
import { checkNotes } from '../../src/coach/reasoning/check.ts';
import {
  coloursLeft,
  noKnowledge,
  type Note,
  withNotes,
} from '../../src/coach/reasoning/knowledge.ts';
import type { Chain, Clues } from '../../src/coach/reasoning/types.ts';
import { whyNot } from '../../src/coach/reasoning/why.ts';
import { type Board, BOARDS, LEVELS, makeBoard } from '../../src/rules/board.ts';
import { seededRandom } from '../../src/rules/random.ts';
import { unwrap } from '../../src/rules/result.ts';
import { randomSecret } from '../../src/rules/secret.ts';
import { PlainSolver } from '../../src/solver/plain.ts';
import { milliseconds, percentile, report } from '../report.ts';
import { carelessGame } from './games.ts';
import { positionsOf } from './positions.ts';

const GAMES = 200;

/** Each step as a hint asks for it: afresh from the notes, and once more to hear that none is left. */
function stepTimes(clues: Clues, { steps }: Chain): number[] {
  let known = noKnowledge(clues.board);
  return [...steps.map(({ notes }) => notes), []].map((notes) => {
    const time = milliseconds(() => nextStep(clues, known));
    known = withNotes(known, notes);
    return time;
  });
}

function reportShare(name: string, part: number, whole: number, target: number): void {
  const share = (100 * part) / whole;
  const status = `${share >= target ? 'reaches' : 'UNDER'} ${target} %`;
  console.log(`${`${name} (${part} of ${whole})`.padEnd(64)} ${share.toFixed(2)} %  ${status}`);
}

function measureLevel(board: Board): void {
  const secrets = new PlainSolver(board).fitting([]);
  const total = { lone: 0, reached: 0, possible: 0, ruledOut: 0 };
  const [times, lengths, inner]: [number[], number[], number[]] = [[], [], []];
  for (let seed = 0; seed < GAMES; seed++) {
    for (const { rows, fitting } of positionsOf(board, secrets, seed)) {
      const chain = chainOf({ board, rows });
      for (let slot = 0; slot < board.pegs; slot++) {
        total.possible += board.colours - new Set(fitting.map((secret) => secret[slot])).size;
        total.ruledOut += board.colours - coloursLeft(chain.known, slot).length;
      }
      if (board.id === 'extreme') times.push(...stepTimes({ board, rows }, chain));
      if (fitting.length > 1) continue;
      total.lone++;
      if (chain.solution === fitting[0]) total.reached++;
      lengths.push(chain.steps.length);
      for (const { reason } of chain.steps) if ('steps' in reason) inner.push(reason.steps.length);
    }
  }
  const { id } = board;
  const everySecret = id === 'easy' || id === 'medium';
  reportShare(`${id}: lone secrets reached`, total.reached, total.lone, everySecret ? 100 : 99);
  reportShare(`${id}: slot colours ruled out`, total.ruledOut, total.possible, 95);
  report({
    name: `${id}: steps to a lone secret, median`,
    value: percentile(lengths, 0.5),
    unit: '',
  });
  report({
    name: `${id}: steps in a supposition, median`,
    value: percentile(inner, 0.5),
    unit: '',
  });
  if (times.length === 0) return;
  const name = `${id}: next step, 99th percentile of ${times.length}`;
  report({ name, value: percentile(times, 0.99), unit: 'ms', limit: 100 });
  report({ name: `${id}: next step, slowest`, value: percentile(times, 1), unit: 'ms' });
}

function measureLargest(): void {
  const board = unwrap(makeBoard({ pegs: 8, colours: 10, repeats: 8, rows: 30 }));
  const cells = Array.from({ length: 80 }, (_, cell): Note => {
    return { kind: 'not', slot: cell % 8, colour: Math.floor(cell / 8) };
  });
  const [steps, checks, objections]: [number[], number[], number[]] = [[], [], []];
  let unknown = 0;
  for (let seed = 0; seed < GAMES / 10; seed++) {
    const played = carelessGame(board, 31, seed);
    for (const length of [5, 10, 15, 30]) {
      const clues = { board, rows: played.slice(0, length) };
      steps.push(...stepTimes(clues, chainOf(clues)));
      const check = (): void => {
        unknown += checkNotes(clues, cells).filter((status) => status === 'unknown').length;
      };
      checks.push(milliseconds(check));
      const guess = randomSecret(board, seededRandom(`guess ${seed}`));
      objections.push(milliseconds(() => whyNot(clues, guess)));
    }
  }
  const slowest = (name: string, times: number[], limit?: number): void => {
    const value = percentile(times, 1);
    report({ name: `8 × 10: ${name}, slowest of ${times.length}`, value, unit: 'ms', limit });
  };
  slowest('next step', steps, 1000);
  slowest('why a row cannot be the secret', objections);
  slowest('checking 80 notes', checks);
  report({ name: '8 × 10: notes left unknown', value: unknown, unit: '' });
}

export function measureReasoning(): void {
  for (const level of LEVELS) measureLevel(BOARDS[level]);
  measureLargest();
}
