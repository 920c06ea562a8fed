import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BOARDS } from '../rules/board.ts';
import { custom } from '../solver/positions.testing.ts';
import {
  fitting,
  isTightProof,
  isTrueOf,
  rowsOf,
  secretsOf,
  SMALL_BOARDS,
} from './games.testing.ts';
import { checkPuzzle, makePuzzle } from './puzzle.ts';

const { easy, medium, hard, extreme } = BOARDS;
const anyPuzzle = (boards) =>
  fc
    .noShrink(fc.record({ board: fc.constantFrom(...boards), seed: fc.string() }))
    .map((input) => makePuzzle(input).value);

it.each([
  ['small boards', SMALL_BOARDS, 80],
  ['hard', [hard], 6],
  ['extreme', [extreme], 2],
])('has one answer, which is no row, and no spare row, on %s', (_, boards, numRuns) => {
  const property = fc.property(anyPuzzle(boards), (puzzle) => {
    const { board, rows, solution } = puzzle;
    expect(fitting(secretsOf(board), rows)).toEqual([solution]);
    for (const [at, { guess }] of rows.entries()) {
      expect(guess).not.toBe(solution);
      expect(fitting(secretsOf(board), rows.toSpliced(at, 1)).length).toBeGreaterThan(1);
    }
    expect(checkPuzzle({ board, rows }).value).toEqual(puzzle);
  });
  fc.assert(property, { numRuns });
});

it('has hints that each follow from their rows and those before, and end at the answer', () => {
  const property = fc.property(anyPuzzle(SMALL_BOARDS), ({ board, rows, solution, hints }) => {
    let believed = secretsOf(board);
    for (const hint of hints) {
      expect(hint.rows).not.toEqual([]);
      expect(isTightProof(believed, rows, hint)).toBe(true);
      expect(isTightProof(secretsOf(board), rows, hint)).toBe(!hint.usesEarlier);
      believed = believed.filter((secret) => isTrueOf(hint.fact, secret));
    }
    expect(believed).toEqual([solution]);
  });
  fc.assert(property, { numRuns: 60 });
});

it('opens with one row and never needs three at once, on easy and medium', () => {
  const property = fc.property(anyPuzzle([easy, medium]), ({ hints }) => {
    expect(hints[0].rows).toHaveLength(1);
    expect(Math.max(...hints.map(({ rows }) => rows.length))).toBeLessThan(3);
  });
  fc.assert(property, { numRuns: 40 });
});

it('depends on the seed alone', () => {
  const rowsFor = (seed) => JSON.stringify(makePuzzle({ board: medium, seed }).value.rows);
  expect(rowsFor(7)).toBe(rowsFor('7'));
  expect(new Set(Array.from({ length: 20 }, (_, seed) => rowsFor(seed))).size).toBe(20);
});

it.each([
  [[], { code: 'puzzle-ambiguous', candidates: 360 }],
  [['1234 3,1'], { code: 'no-secret-fits' }],
  [['1234 4,0'], { code: 'puzzle-shows-answer', row: 0 }],
  [['1456 0,2', '1364 0,3', '4235 3,0', '4235 3,0'], { code: 'puzzle-spare-row', row: 2 }],
  [Array(31).fill('1234 0,2'), { code: 'too-many-rows', max: 30 }],
])('says why some rows make no puzzle (%#)', (lines, error) => {
  expect(checkPuzzle({ board: medium, rows: rowsOf(...lines) }).error).toEqual(error);
});

it('refuses a board past the limit of the solver', () => {
  expect(makePuzzle({ board: custom(7, 8), seed: 1 }).error.code).toBe('board-too-large');
});
