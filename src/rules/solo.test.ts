import { describe, expect, it } from 'vitest';
import { BOARDS, makeBoard } from './board.ts';
import { unwrap } from './result.ts';
import { frozen } from './rules.testing.ts';
import { playSolo, soloOutcome, startSolo } from './solo.ts';

const guess = (game, row) => playSolo(frozen(game), { type: 'guess', row });
const after = (rows, board = BOARDS.medium, secret = '1234') =>
  rows.reduce((game, row) => unwrap(guess(game, row)), unwrap(startSolo(board, secret)));
const misses = (count) => Array(count).fill('5566');

it('starts with no rows, and only with a secret that the board allows', () => {
  expect(soloOutcome(after([]))).toEqual({ status: 'playing', rows: [] });
  expect(startSolo(BOARDS.medium, '1123').error.code).toBe('secret-repeats');
});

it('scores each row, and counts the winning one', () => {
  expect(soloOutcome(after(['1354', '1111', '1234']))).toEqual({
    status: 'won',
    rows: [
      { guess: '1354', exact: 2, misplaced: 1 },
      { guess: '1111', exact: 1, misplaced: 0 },
      { guess: '1234', exact: 4, misplaced: 0 },
    ],
  });
});

it('lets one peg make a row, which uses the row up and cannot win', () => {
  expect(soloOutcome(after(['___1', '123_']))).toEqual({
    status: 'playing',
    rows: [
      { guess: '___1', exact: 0, misplaced: 1 },
      { guess: '123_', exact: 3, misplaced: 0 },
    ],
  });
});

it.each([
  ['____', 'row-empty'],
  ['123', 'row-length'],
  ['1237', 'colour-off-board'],
  ['12a4', 'row-notation'],
])('refuses %s', (row, code) => {
  expect(guess(after(['1354']), row).error.code).toBe(code);
});

describe.each([
  ['easy', 10, '123', '455'],
  ['medium', 8, '1234', '5566'],
  ['hard', 15, '11223', '45677'],
  ['extreme', 20, '111222', '345677'],
])('the last row of %s, row %i', (id, rows, secret, miss) => {
  const before = after(Array(rows - 1).fill(miss), BOARDS[id], secret);
  const partial = `_${secret.slice(1)}`;

  it('wins or loses', () => {
    expect(before.status).toBe('playing');
    expect(guess(before, secret).value.status).toBe('won');
    expect(guess(before, miss).value).toMatchObject({ status: 'lost', gaveUp: false });
  });

  it('must be complete, unlike the row before it', () => {
    expect(guess(before, partial).error).toEqual({
      code: 'last-row-incomplete',
      pegs: secret.length,
    });
    expect(guess(after(Array(rows - 2).fill(miss), BOARDS[id], secret), partial).ok).toBe(true);
  });
});

it('treats the only row of a board as its last', () => {
  const game = after([], unwrap(makeBoard({ pegs: 2, colours: 2, repeats: 2, rows: 1 })), '11');
  expect(guess(game, '1_').error.code).toBe('last-row-incomplete');
  expect(guess(game, '12').value.status).toBe('lost');
});

it('counts giving up as a loss, and keeps the rows', () => {
  const game = after(['1354']);
  expect(playSolo(frozen(game), { type: 'give-up' }).value).toEqual({
    ...game,
    status: 'lost',
    gaveUp: true,
  });
});

it('takes no move once it is over', () => {
  const ended = [
    after(['1234']),
    after(misses(8)),
    unwrap(playSolo(after([]), { type: 'give-up' })),
  ];
  for (const game of ended) {
    expect(guess(game, '1234').error).toEqual({ code: 'game-over' });
    expect(playSolo(game, { type: 'give-up' }).error).toEqual({ code: 'game-over' });
  }
});

it('has no undo', () => {
  expect(playSolo(after(['1354']), { type: 'undo' }).error).toEqual({ code: 'unknown-move' });
});

describe('a distinct board', () => {
  it('refuses a guess that repeats a peg, and names it', () => {
    const game = startSolo('bulls', '1234').value;
    const guess = (row) => playSolo(game, { type: 'guess', row });
    expect(guess('5665').error).toEqual({ code: 'guess-repeats', colour: 4 });
    expect(guess('5__1').value.rows).toEqual([{ guess: '5__1', exact: 0, misplaced: 1 }]);
  });
});
