import { expect, it } from 'vitest';
import { tally } from './tally.ts';

const game = (rows, helped = false) => ({ won: rows > 0, rows, helped });

it('counts wins, streaks and rows', () => {
  expect(
    tally(
      [4, 6, 4, 0, 4].map((rows) => game(rows)),
      false,
    ),
  ).toEqual({
    played: 5,
    won: 4,
    streak: 1,
    longest: 3,
    histogram: { 4: 3, 6: 1 },
    total: 18,
  });
});

it('counts games with help apart', () => {
  const games = [game(4), game(3, true), game(5)];
  expect(tally(games, false)).toMatchObject({ played: 2, streak: 2, total: 9 });
  expect(tally(games, true)).toMatchObject({ played: 1, streak: 1, total: 3 });
});

it('does not let a hint hide a loss from the streak', () => {
  const games = [game(4), game(0, true), game(4)];
  expect(tally(games, false)).toMatchObject({ played: 2, won: 2, streak: 1, longest: 1 });
});
