import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BOARDS } from '../rules/board.ts';
import { score } from '../rules/clue.ts';
import { decodeClue } from '../solver/code.ts';
import { custom, randomGuess } from '../solver/positions.testing.ts';
import { anyGame, rowsOf, secretsOf } from './games.testing.ts';
import { openTable, SecretTable } from './secrets.ts';

it('scores every secret as the rules do', () => {
  const property = fc.property(anyGame(), ({ board, random }) => {
    const table = new SecretTable(board);
    const guess = randomGuess(board, random);
    const clueFor = table.scorer(guess);
    expect(Array.from(table.all, (secret) => decodeClue(clueFor(secret)))).toEqual(
      secretsOf(board).map((secret) => score(secret, guess)),
    );
  });
  fc.assert(property, { numRuns: 60 });
});

it('does not take an absurd clue for another', () => {
  expect(new SecretTable(BOARDS.medium).fitting(rowsOf('1234 0,17'))).toHaveLength(0);
});

it.each([
  [custom(8, 10), [], 'board-too-large'],
  [BOARDS.medium, rowsOf('123 0,0'), 'row-length'],
  [BOARDS.medium, rowsOf('1234 -1,0'), 'clue-notation'],
])('refuses what the solver refuses (%#)', (board, rows, code) => {
  expect(openTable({ board, rows }).error.code).toBe(code);
});
