import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BOARDS } from './board.ts';
import { seededRandom } from './random.ts';
import { allSecrets, anyBoard, DIGITS, mostRepeats } from './rules.testing.ts';
import { checkSecret, randomSecret } from './secret.ts';

it.each([
  ['medium', '1234', undefined],
  ['medium', '1231', { code: 'secret-repeats', colour: 0, repeats: 1 }],
  ['medium', '12_4', { code: 'secret-incomplete', pegs: 4 }],
  ['medium', '1237', { code: 'colour-off-board', slot: 3, colours: 6 }],
  ['hard', '42247', undefined],
  ['hard', '42242', { code: 'secret-repeats', colour: 1, repeats: 2 }],
  ['extreme', '111222', undefined],
  ['extreme', '717727', { code: 'secret-repeats', colour: 6, repeats: 3 }],
  ['table', '2322', { code: 'secret-repeats', colour: 1, repeats: 1 }],
  ['table-advanced', '8888', undefined],
])('on %s the secret %s is judged by the repeat limit', (id, secret, error) => {
  expect(checkSecret(BOARDS[id], secret).error).toEqual(error);
});

/** Pearson's statistic, in standard deviations from what fair draws would give. */
function unfairness(board, draws, kindOf) {
  const tally = (rows) =>
    rows.reduce(
      (counts, row) => counts.set(kindOf(row), (counts.get(kindOf(row)) ?? 0) + 1),
      new Map(),
    );
  const secrets = allSecrets(board);
  const [shares, seen] = [tally(secrets), tally(draws)];
  let chiSquare = 0;
  for (const [kind, share] of shares) {
    const expected = (draws.length * share) / secrets.length;
    chiSquare += ((seen.get(kind) ?? 0) - expected) ** 2 / expected;
  }
  return (chiSquare - (shares.size - 1)) / Math.sqrt(2 * (shares.size - 1));
}

describe('a random secret', () => {
  const DRAWS = 30_000;
  const draw = (board) => {
    const random = seededRandom('uniformity');
    return Array.from({ length: DRAWS }, () => randomSecret(board, random));
  };
  /** Which slots share a colour: "abaca". */
  const pattern = (row) => [...row].map((peg) => row.indexOf(peg)).join('');

  it('is always allowed on its board', () => {
    const property = fc.property(anyBoard, fc.string(), (board, seed) => {
      const secret = randomSecret(board, seededRandom(seed));
      expect(secret).toMatch(new RegExp(`^[${DIGITS.slice(0, board.colours)}]{${board.pegs}}$`));
      expect(mostRepeats(secret)).toBeLessThanOrEqual(board.repeats);
    });
    fc.assert(property, { numRuns: 300 });
  });

  it.each(['easy', 'medium', 'table'])('is uniform over the secrets of %s', (id) => {
    expect(unfairness(BOARDS[id], draw(BOARDS[id]), String)).toBeLessThan(4);
  });

  it.each(['hard', 'extreme'])('has every pattern of repeats in its fair share on %s', (id) => {
    expect(unfairness(BOARDS[id], draw(BOARDS[id]), pattern)).toBeLessThan(4);
  });

  it('is uniform across seeds that count up', () => {
    const draws = Array.from({ length: DRAWS }, (_, seed) =>
      randomSecret(BOARDS.medium, seededRandom(seed)),
    );
    expect(unfairness(BOARDS.medium, draws, String)).toBeLessThan(4);
  });

  it('would be caught out if it were picked slot by slot', () => {
    const random = seededRandom('slot by slot');
    const draws = Array.from({ length: DRAWS }, () => {
      let row = '';
      while (row.length < 5) {
        const longer = row + DIGITS[random() % 7];
        if (mostRepeats(longer) <= 2) row = longer;
      }
      return row;
    });
    expect(unfairness(BOARDS.hard, draws, pattern)).toBeGreaterThan(4);
  });

  it('is not sought for ever on a board without one', () => {
    expect(() => randomSecret({ pegs: 4, colours: 3, repeats: 1 }, seededRandom(1))).toThrow(
      RangeError,
    );
  });
});
