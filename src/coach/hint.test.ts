import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BOARDS } from '../rules/board.ts';
import { slotsOf } from '../rules/row.ts';
import { scored } from '../solver/positions.testing.ts';
import { anyGame, fitting, isTightProof, rowsOf, secretsOf } from './games.testing.ts';
import { hint } from './hint.ts';

const { medium, hard } = BOARDS;

it.each([
  ['small boards', anyGame(), 200],
  ['hard', anyGame([hard], 12), 8],
])('states a true fact that needs each row it cites, on %s', (_, games, numRuns) => {
  const property = fc.property(games, ({ board, rows }) => {
    const { deduction } = hint({ board, rows }).value;
    expect(isTightProof(secretsOf(board), rows, deduction), JSON.stringify(deduction)).toBe(true);
  });
  fc.assert(property, { numRuns });
});

it('counts the secrets, fills the grid, and lists them only when few remain', () => {
  const property = fc.property(anyGame(), ({ board, rows }) => {
    const fits = fitting(secretsOf(board), rows);
    const grid = Array.from({ length: board.pegs }, (_, slot) =>
      [...new Set(fits.map((secret) => slotsOf(secret)[slot]))].sort(),
    );
    const secrets = fits.length <= 12 ? fits : null;
    expect(hint({ board, rows }).value).toMatchObject({ candidates: fits.length, grid, secrets });
  });
  fc.assert(property, { numRuns: 60 });
});

it.each([
  [medium, ['1111 0,0'], { type: 'absent', colours: [0] }, [0]],
  [medium, ['1234 0,2'], { type: 'present', colours: [4, 5] }, [0]],
  [medium, ['1234 1,2'], { type: 'among', colours: [4, 5], bound: 'exactly', count: 1 }, [0]],
  [medium, ['1234 1,2', '_2__ 1,0'], { type: 'slot', slot: 1, colours: [1] }, [1]],
  [hard, ['22222 2,0'], { type: 'count', colour: 1, bound: 'exactly', count: 2 }, [0]],
])('picks the fact that a person would (%#)', (board, lines, fact, rows) => {
  expect(hint({ board, rows: rowsOf(...lines) }).value.deduction).toMatchObject({ fact, rows });
});

it('has something true to say before the first row', () => {
  const factOf = (board) => hint({ board, rows: [] }).value.deduction.fact;
  expect(factOf(medium)).toEqual({ type: 'variety', least: 4, most: 4, repeating: 0 });
  expect(factOf(hard)).toEqual({ type: 'variety', least: 3, most: 5, repeating: 11_550 / 14_070 });
});

it('gives another fact on every row, even when a row tells nothing', () => {
  const rows = scored('3615', ['1234', '1234', '2156', '2156', '3561', '3651', '3651']);
  const facts = rows.map((_, at) => hint({ board: medium, rows: rows.slice(0, at + 1) }));
  expect(new Set(facts.map(({ value }) => JSON.stringify(value.deduction.fact))).size).toBe(7);
});

it('refuses clues that contradict each other, and more rows than a game has', () => {
  const refusal = (rows) => hint({ board: medium, rows }).error.code;
  expect(refusal(rowsOf('1234 0,2', '1234 1,2'))).toBe('no-secret-fits');
  expect(refusal(rowsOf(...Array(31).fill('1234 0,2')))).toBe('too-many-rows');
});
