// Games to test on, and facts as their definitions read: nothing here shares code with the coach.
import fc from 'fast-check';
import { BOARDS } from '../rules/board.ts';
import { sameClue, score } from '../rules/clue.ts';
import { randomBelow, seededRandom } from '../rules/random.ts';
import { slotsOf } from '../rules/row.ts';
import { randomSecret } from '../rules/secret.ts';
import { PlainSolver } from '../solver/plain.ts';
import { custom, randomGuess, scored } from '../solver/positions.testing.ts';

export const SMALL_BOARDS = [
  BOARDS.easy,
  BOARDS.medium,
  custom(4, 6),
  custom(5, 4, 2),
  custom(4, 4, 1),
  custom(8, 2),
  custom(2, 10),
  custom(2, 2, 1),
];

const secretsByBoard = new Map();

export function secretsOf(board) {
  if (!secretsByBoard.has(board)) secretsByBoard.set(board, new PlainSolver(board).fitting([]));
  return secretsByBoard.get(board);
}

export const fitting = (secrets, rows) =>
  secrets.filter((secret) => rows.every((row) => sameClue(score(secret, row.guess), row)));

/** Rows written as "1234 0,2". */
export const rowsOf = (...lines) =>
  lines.map((line) => {
    const [guess, exact, misplaced] = line.split(/[ ,]/);
    return { guess, exact: Number(exact), misplaced: Number(misplaced) };
  });

/** Up to `mostRows` wrong rows, half of them careless: few colours, or empty slots. */
export function anyGame(boards = SMALL_BOARDS, mostRows = 7) {
  return fc
    .noShrink(fc.record({ board: fc.constantFrom(...boards), seed: fc.nat() }))
    .map(({ board, seed }) => {
      const random = seededRandom(seed);
      const secret = randomSecret(board, random);
      const guesses = Array.from({ length: randomBelow(random, mostRows + 1) }, () =>
        (random() % 2 ? randomSecret : randomGuess)(board, random),
      ).filter((guess) => guess !== secret);
      return { board, secret, rows: scored(secret, guesses), random };
    });
}

export function isTrueOf(fact, secret) {
  const pegs = slotsOf(secret);
  const has = (colour) => pegs.includes(colour);
  const isAmount = ({ length }) =>
    ({
      exactly: length === fact.count,
      'at-least': length >= fact.count,
      'at-most': length <= fact.count,
    })[fact.bound];
  return {
    absent: () => !fact.colours.some(has),
    present: () => fact.colours.every(has),
    count: () => isAmount(pegs.filter((peg) => peg === fact.colour)),
    among: () => isAmount(fact.colours.filter(has)),
    slot: () => fact.colours.includes(pegs[fact.slot]),
    'not-slot': () => pegs[fact.slot] !== fact.colour,
    variety: () => new Set(pegs).size >= fact.least && new Set(pegs).size <= fact.most,
  }[fact.type]();
}

/** Whether, among some secrets, the cited rows prove a fact and no longer do without any one. */
export function isTightProof(secrets, rows, { fact, rows: cited }) {
  const proves = (indexes) =>
    fitting(
      secrets,
      indexes.map((index) => rows[index]),
    ).every((secret) => isTrueOf(fact, secret));
  return proves(cited) && cited.every((_, at) => !proves(cited.toSpliced(at, 1)));
}
