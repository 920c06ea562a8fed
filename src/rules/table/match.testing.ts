import fc from 'fast-check';
import { unwrap } from '../result.ts';
import { anyRow, frozen } from '../rules.testing.ts';
import { playTable, startMatch, turnOf } from './match.ts';

export const names = (count) => ['An', 'Binh', 'Chi', 'Dara', 'Eve', 'Femi'].slice(0, count);

export const start = (players, setup = {}) =>
  unwrap(startMatch({ board: 'table', players: names(players), ...setup }));

/** The move that the match is waiting for, with this row. */
export function move(match, row, changes = {}) {
  const { type, seat } = turnOf(match) ?? { type: 'guess', seat: 0 };
  return playTable(frozen(match), { type, seat, row, ...changes });
}

/** Plays secrets and guesses in the order given. */
export const play = (match, ...rows) =>
  rows.flat().reduce((state, row) => unwrap(move(state, row)), match);

// Rounds on the secret 1234, against which 5678 earns nothing.
export const misses = (count) => Array(count).fill('5678');
export const solvedOn = (row) => ['1234', ...misses(row - 1), '1234'];
export const UNBROKEN = ['1234', ...misses(12)];

/** A whole advanced match in few colours, so that rounds are both broken and unbroken. */
export const anyFinishedMatch = fc
  .record({
    players: fc.integer({ min: 2, max: 5 }),
    length: fc.constantFrom(2, 4, 6),
    rowsCount: fc.boolean(),
    rows: fc.infiniteStream(fc.noBias(anyRow(4, '12'))),
  })
  .map(({ players, length, rowsCount, rows }) => {
    let match = start(players, { board: 'table-advanced', length, house: { rowsCount } });
    while (turnOf(match)) match = play(match, rows.next().value);
    return match;
  });
