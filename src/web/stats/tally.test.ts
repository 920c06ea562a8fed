import { expect, it } from 'vitest';
import { BOARDS } from '../../rules/board.ts';
import { gamesAt, oldestFirst, tally } from './tally.ts';

const game = (day, rows, record = {}, level = 'medium') => ({
  record: { finishedAt: `2026-05-0${day}T10:00:00.000Z`, ...record },
  game: { board: BOARDS[level], status: rows ? 'won' : 'lost', rows: Array(rows) },
});

it('counts wins, streaks and rows in the order that games ended', () => {
  const games = oldestFirst([game(5, 4), game(1, 4), game(4, 0), game(2, 6), game(3, 4)]);
  expect(tally(games, false)).toEqual({
    played: 5,
    won: 4,
    streak: 1,
    longest: 3,
    histogram: { 4: 3, 6: 1 },
    total: 18,
  });
});

it('counts help apart, and leaves out practice, challenges, matches and other levels', () => {
  const alone = [
    game(1, 4),
    game(2, 4, { daily: '2026-05-02' }),
    game(3, 4, { help: { hints: 0 } }),
  ];
  const helped = [game(4, 4, { help: { hints: 1 } }), game(5, 4, { help: { guard: true } })];
  const others = [
    game(6, 4, { practice: true }),
    game(7, 4, { challenge: 'x' }),
    game(8, 4, {}, 'easy'),
    { record: {}, match: {} },
  ];
  const games = [...alone, ...helped, ...others];
  const counted = gamesAt(games, 'medium');
  expect(counted).toEqual([...alone, ...helped]);
  expect([tally(counted, false).played, tally(counted, true).played]).toEqual([3, 2]);
});

it('does not let a hint hide a loss from the streak', () => {
  const games = [game(1, 4), game(2, 0, { help: { hints: 1 } }), game(3, 4)];
  expect(tally(games, false)).toMatchObject({ played: 2, won: 2, streak: 1, longest: 1 });
});
