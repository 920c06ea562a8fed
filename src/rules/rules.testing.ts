import fc from 'fast-check';
import { makeBoard } from './board.ts';
import { unwrap } from './result.ts';

export const DIGITS = '1234567890';

/** Every row of this length in these symbols. */
export const allRows = (length, symbols) =>
  length === 0
    ? ['']
    : allRows(length - 1, symbols).flatMap((row) => [...symbols].map((symbol) => row + symbol));

export const mostRepeats = (row) => Math.max(...[...row].map((peg) => row.split(peg).length - 1));

/** By brute force, with nothing from the code under test. */
export const allSecrets = ({ pegs, colours, repeats }) =>
  allRows(pegs, DIGITS.slice(0, colours)).filter((row) => mostRepeats(row) <= repeats);

export const anyRow = (length, symbols) =>
  fc.string({ unit: fc.constantFrom(...symbols), minLength: length, maxLength: length });

export const anyBoard = fc
  .record({
    pegs: fc.integer({ min: 2, max: 8 }),
    colours: fc.integer({ min: 2, max: 10 }),
    repeats: fc.integer({ min: 1, max: 8 }),
    rows: fc.integer({ min: 1, max: 30 }),
  })
  .filter(({ pegs, colours, repeats }) => colours * repeats >= pegs)
  .map((size) => unwrap(makeBoard(size)));

/** Makes any change to a state throw, which shows that moves leave their input alone. */
export function frozen(value) {
  if (typeof value === 'object' && value !== null)
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}
