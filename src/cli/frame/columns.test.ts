import { expect, it } from 'vitest';
import { drawGrid, wrapWords } from './columns.ts';

it('spreads a grid evenly over as few lines as fit', () => {
  const cells = ['one', 'two', 'three', 'four'];
  expect(drawGrid(cells, 80)).toEqual(['one  two  three  four']);
  expect(drawGrid(cells, 20)).toEqual(['one    two', 'three  four']);
  expect(drawGrid(cells, 2)).toEqual(cells);
});

it('wraps between words, and not at all without a width', () => {
  expect(wrapWords('one two three four', 11)).toEqual(['one two', 'three four']);
  expect(wrapWords('one two three four', undefined)).toEqual(['one two three four']);
});
