import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BOARDS } from '../rules/board.ts';
import { custom } from '../solver/positions.testing.ts';
import { fitting, rowsOf, secretsOf, SMALL_BOARDS } from './games.testing.ts';
import { checkPuzzle, makePuzzle } from './puzzle.ts';
import { chainOf } from './reasoning/chain.ts';
import { GRADES } from './types.ts';

const { easy, medium, hard, extreme, classic } = BOARDS;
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

it.each(GRADES)('makes a %s puzzle that needs just the techniques of its grade', (grade) => {
  const inputs = fc.record({ board: fc.constantFrom(easy, medium, classic), seed: fc.nat() });
  const property = fc.property(fc.noShrink(inputs), (input) => {
    const puzzle = makePuzzle({ ...input, grade }).value;
    const { steps, solution } = chainOf(puzzle);
    const supposes = steps.some(({ technique }) => technique === 'suppose');
    const pairs = steps.some(({ rows }) => rows.length > 1);
    expect(supposes ? 'fiendish' : pairs ? 'tricky' : 'gentle').toBe(grade);
    expect([puzzle.grade, solution]).toEqual([grade, puzzle.solution]);
  });
  fc.assert(property, { numRuns: 20 });
});

it('refuses a grade that the board cannot give', () => {
  const made = makePuzzle({ board: custom(2, 2, 1), seed: 1, grade: 'fiendish' });
  expect(made.error).toMatchObject({ code: 'no-such-grade', grade: 'fiendish' });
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
