import { describe, expect, it } from 'vitest';
import { BOARDS } from '../rules/board.ts';
import { randomBelow, seededRandom } from '../rules/random.ts';
import { unwrap } from '../rules/result.ts';
import { randomSecret } from '../rules/secret.ts';
import { PlainSolver } from './plain.ts';
import { loadSolver } from './position.ts';
import { custom, positionOf, randomGuess, scored } from './positions.testing.ts';

/** Every position of a seeded game of poor rows, each with the row that comes next. */
async function poorGame(board, seed) {
  const random = seededRandom(seed);
  const secret = randomSecret(board, random);
  const steps = [];
  for (let rows = []; rows.length < 6;) {
    const position = await positionOf(board, rows);
    const fits = position.secrets()[randomBelow(random, position.count)];
    const guess = rows.length % 2 === 0 ? randomGuess(board, random) : fits;
    steps.push({ rows, position, guess });
    rows = [...rows, ...scored(secret, [guess])];
  }
  return steps;
}

describe('on the small boards', () => {
  it('rates any guess on easy as a search of everything does', async () => {
    const plain = new PlainSolver(BOARDS.easy);
    for (let seed = 0; seed < 12; seed++) {
      for (const { rows, position, guess } of await poorGame(BOARDS.easy, seed)) {
        const secrets = plain.fitting(rows);
        const rating = unwrap(position.assess(guess));
        const totals = [plain.totalAfter(secrets, guess), plain.leastTotal(secrets)];
        expect(plain.totalAfter(secrets, rating.best)).toBe(totals[1]);
        expect(rating).toMatchObject({
          expected: totals[0] / secrets.length,
          bestExpected: Math.min(...totals) / secrets.length,
          estimate: false,
        });
      }
    }
  });

  it('proves every answer on medium', async () => {
    for (let seed = 0; seed < 8; seed++) {
      for (const { position, guess } of await poorGame(BOARDS.medium, seed)) {
        expect(unwrap(position.next()).proved).toBe(true);
        expect(unwrap(position.assess(guess)).estimate).toBe(false);
      }
    }
  });

  it('has par as the mean of the optimum, and charges a wasted row exactly one', async () => {
    const solver = unwrap(await loadSolver(BOARDS.medium));
    expect(solver.par()).toBe(1435 / 360);
    expect(unwrap(unwrap(solver.position([])).assess('1111')).expected).toBeGreaterThan(4.4);
    const position = unwrap(solver.position(scored('1234', ['1356'])));
    const { expected, bestExpected } = unwrap(position.assess('1356'));
    expect(expected - bestExpected).toBeCloseTo(1, 12);
  });
});

describe.each([BOARDS.hard, BOARDS.extreme, BOARDS.table, custom(5, 6, 3)])(
  'on $pegs pegs and $colours colours',
  (board) => {
    it('charges between nothing and a row for any guess, and nothing for its own', async () => {
      for (const { position, guess } of await poorGame(board, 1)) {
        const choice = unwrap(position.next());
        const [own, other] = [choice.guess, guess].map((row) => unwrap(position.assess(row)));
        expect(own).toEqual({
          expected: own.bestExpected,
          best: choice.guess,
          bestExpected: own.expected,
          estimate: !choice.proved,
        });
        // Against the rating of the solver's own row, since `bestExpected` is capped at `expected`.
        if (choice.proved) expect(other.expected).toBeGreaterThanOrEqual(own.expected);
        expect(other.bestExpected).toBe(Math.min(own.expected, other.expected));
        expect(other.expected - other.bestExpected).toBeLessThanOrEqual(1 + 1e-9);
        if (!choice.proved) expect(other.estimate).toBe(true);
        if (position.count <= 12) expect(choice.proved).toBe(true);
      }
    });
  },
);

it('starts its estimates from par, and sees that one colour is a poor opening', async () => {
  const solver = unwrap(await loadSolver(BOARDS.hard));
  const rating = unwrap(unwrap(solver.position([])).assess('11111'));
  expect(rating).toMatchObject({ bestExpected: solver.par(), estimate: true });
  expect(rating.expected - rating.bestExpected).toBeGreaterThan(0.3);
});

it('answers the same cold and warm, where the work allowed decides the answer', async () => {
  const steps = (await Promise.all([2, 3, 4].map((seed) => poorGame(BOARDS.hard, seed)))).flat();
  const open = steps.filter(({ position }) => position.count > 40 && position.count < 3000);
  const warm = open.map(({ position, guess }) => position.assess(guess));
  expect(warm.some(({ value }) => value.estimate)).toBe(true);
  for (const [index, { rows, guess }] of open.entries()) {
    // Loading another board drops all that the solver has kept.
    await loadSolver(BOARDS.easy);
    expect((await positionOf(BOARDS.hard, rows)).assess(guess)).toEqual(warm[index]);
  }
});

describe('on the last row', () => {
  it.each([
    [custom(4, 6, 1, 1), [], true],
    [custom(4, 6, 4, 2), scored('1116', ['1111']), true],
    [custom(5, 7, 2, 2), scored('12345', ['1____']), false],
  ])('offers only a row that could win: %j', async (board, rows, proved) => {
    const position = await positionOf(board, rows);
    const choice = unwrap(position.next());
    expect(position.secrets()).toContain(choice.guess);
    expect(choice.proved).toBe(proved);
  });

  it('offers a row that cannot win if told to ignore the limit', async () => {
    const position = await positionOf(custom(4, 6, 1, 1), [], { ignoreRowLimit: true });
    expect(unwrap(position.next())).toEqual({ guess: '1123', proved: true });
  });
});
