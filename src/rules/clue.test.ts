import fc from 'fast-check';
import { expect, it } from 'vitest';
import { score } from './clue.ts';
import { allRows, anyRow, DIGITS } from './rules.testing.ts';

const COLOURS = 'red yellow blue orange purple green brown pink white silver'.split(' ');
const row = (names) =>
  names
    .split(' ')
    .map((name) => DIGITS[COLOURS.indexOf(name)] ?? '_')
    .join('');

/** As a person scores: lift off the exact pairs, then pair up what is left. */
function scoreByHand(secret, guess) {
  const differs = (_, slot) => secret[slot] !== guess[slot];
  const unmatched = [...secret].filter(differs);
  const exact = secret.length - unmatched.length;
  let misplaced = 0;
  for (const peg of [...guess].filter(differs)) {
    if (!unmatched.includes(peg)) continue;
    unmatched.splice(unmatched.indexOf(peg), 1);
    misplaced++;
  }
  return { exact, misplaced };
}

const anyPair = (blank) =>
  fc
    .tuple(fc.integer({ min: 2, max: 8 }), fc.integer({ min: 2, max: 10 }))
    .chain(([pegs, colours]) => {
      const symbols = DIGITS.slice(0, colours);
      return fc.tuple(anyRow(pegs, symbols), anyRow(pegs, symbols + blank));
    });

it.each([
  ['red yellow blue orange', 'red blue purple orange', 2, 1],
  ['red yellow blue orange', 'orange blue yellow red', 0, 4],
  ['red yellow blue orange', 'red red red red', 1, 0],
  ['orange yellow yellow orange brown', 'yellow yellow yellow yellow yellow', 2, 0],
  ['red yellow blue orange', 'red _ blue _', 2, 0],
  ['red yellow blue orange', 'red red yellow yellow', 1, 1],
  ['pink green pink pink', 'yellow red red pink', 1, 0],
])('against %s, %s earns %i exact and %i misplaced', (secret, guess, exact, misplaced) => {
  expect(score(row(secret), row(guess))).toEqual({ exact, misplaced });
  expect(scoreByHand(row(secret), row(guess))).toEqual({ exact, misplaced });
});

it('agrees with scoring by hand on every pair of 4 pegs in 4 colours', () => {
  const guesses = allRows(4, '1234_');
  const disagreements = allRows(4, '1234').flatMap((secret) =>
    guesses
      .filter(
        (guess) =>
          JSON.stringify(score(secret, guess)) !== JSON.stringify(scoreByHand(secret, guess)),
      )
      .map((guess) => `${secret} ${guess}`),
  );
  expect(disagreements).toEqual([]);
});

it('agrees with scoring by hand on any board', () => {
  const property = fc.property(anyPair('_'), ([secret, guess]) => {
    expect(score(secret, guess)).toEqual(scoreByHand(secret, guess));
  });
  fc.assert(property, { numRuns: 2000 });
});

it('is symmetric, all exact only for the secret, and never one swap short of itself', () => {
  const property = fc.property(anyPair(''), ([secret, guess]) => {
    const clue = score(secret, guess);
    expect(score(guess, secret)).toEqual(clue);
    expect(clue.exact === secret.length).toBe(secret === guess);
    expect(clue).not.toEqual({ exact: secret.length - 1, misplaced: 1 });
  });
  fc.assert(property, { numRuns: 1000 });
});

it('depends on neither the order of the slots nor the names of the colours', () => {
  const anyRenaming = fc.shuffledSubarray([...DIGITS], { minLength: 10 });
  const property = fc.property(anyPair('_'), anyRenaming, fc.nat(7), (pair, renaming, turn) => {
    const [secret, guess] = pair.map((typed) =>
      (typed.slice(turn) + typed.slice(0, turn)).replace(/\d/g, (digit) => renaming[digit]),
    );
    expect(score(secret, guess)).toEqual(score(...pair));
  });
  fc.assert(property, { numRuns: 500 });
});

it('throws for rows of different lengths', () => {
  expect(() => score('1234', '123')).toThrow(RangeError);
});
