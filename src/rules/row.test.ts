import { expect, it } from 'vitest';
import { BOARDS } from './board.ts';
import { checkRow, isComplete, isEmpty, rowOf, slotsOf } from './row.ts';

it('writes palette positions from 1, the tenth as 0 and an empty slot as _', () => {
  expect(rowOf([0, null, 2, 5])).toBe('1_36');
  expect(slotsOf('90_1')).toEqual([8, 9, null, 0]);
});

it('tells empty, partial and complete rows apart', () => {
  expect(['___', '_2_', '123'].map(isEmpty)).toEqual([true, false, false]);
  expect(['___', '_2_', '123'].map(isComplete)).toEqual([false, false, true]);
});

it.each([
  ['', { code: 'row-length', expected: 4, found: 0 }],
  ['123', { code: 'row-length', expected: 4, found: 3 }],
  ['12345', { code: 'row-length', expected: 4, found: 5 }],
  ['12 4', { code: 'row-notation', slot: 2 }],
  ['123\n', { code: 'row-notation', slot: 3 }],
  ['１２３４', { code: 'row-notation', slot: 0 }],
  ['1274', { code: 'colour-off-board', slot: 2, colours: 6 }],
  ['0123', { code: 'colour-off-board', slot: 0, colours: 6 }],
])('refuses %j on medium', (row, error) => {
  expect(checkRow(BOARDS.medium, row)).toEqual({ ok: false, error });
});
