import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BOARDS } from '../rules/board.ts';
import { randomSecret } from '../rules/secret.ts';
import { custom, randomGuess, scored } from '../solver/positions.testing.ts';
import { anyGame, fitting, rowsOf, secretsOf } from './games.testing.ts';

it.each([
  ['21_6', { type: 'empty-slot', slot: 2 }],
  ['5566', { type: 'repeats', colour: 4, repeats: 1 }],
  ['2156', { type: 'played', row: 1 }],
  [
    '3651',
    {
      type: 'clue',
      row: 1,
      scored: { exact: 0, misplaced: 3 },
      wouldScore: { exact: 1, misplaced: 2 },
    },
  ],
  ['3615', null],
])('names what rules out %s', (guess, reason) => {
  expect(ruleOut(BOARDS.medium, rowsOf('1234 0,2', '2156 0,3'), guess)).toEqual(reason);
});

it('lets exactly the secrets that fit pass', () => {
  const property = fc.property(anyGame(undefined, 3), ({ board, rows, secret, random }) => {
    const fits = fitting(secretsOf(board), rows);
    for (const guess of [secret, randomSecret(board, random), randomGuess(board, random)]) {
      expect(ruleOut(board, rows, guess) === null).toBe(fits.includes(guess));
    }
  });
  fc.assert(property);
});

it('works on a board too large for the solver', () => {
  const rows = scored('12345670', ['11223344']);
  expect(ruleOut(custom(8, 10), rows, '12345670')).toBeNull();
  expect(ruleOut(custom(8, 10), rows, '99999999')).toMatchObject({ type: 'clue', row: 0 });
});
