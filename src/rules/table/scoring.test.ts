import { describe, expect, it } from 'vitest';
import { misses, play, solvedOn, start, UNBROKEN } from './match.testing.ts';
import { isUnbroken, roundScores, rowsUsed } from './match.ts';
import { tableOutcome } from './view.ts';

const result = (match) => {
  const { finished, totals, winners } = tableOutcome(match);
  return { finished, totals, winners };
};
const ended = (totals, winners) => ({ finished: true, totals, winners });
const ROWS_COUNT = { house: { rowsCount: true } };

describe('two players', () => {
  it('win a round by breaking the secret, on row 12 too, or by keeping theirs', () => {
    expect(result(play(start(2), solvedOn(12), UNBROKEN))).toEqual(ended([0, 2], [1]));
    expect(result(play(start(2), UNBROKEN, solvedOn(3)))).toEqual(ended([2, 0], [0]));
  });

  it('get no points for rows', () => {
    const [round] = play(start(2), '1234', '1243', '1234').rounds;
    expect(round.rows.map(({ points }) => points)).toEqual([0, 0]);
  });

  it('play every agreed round, even once one cannot catch up', () => {
    const match = play(start(2, { length: 4 }), UNBROKEN, solvedOn(1), UNBROKEN);
    expect(result(match)).toEqual({ finished: false, totals: [3, 0], winners: [] });
    expect(result(play(match, UNBROKEN))).toEqual(ended([3, 1], [0]));
  });

  it('draw on equal rounds, whatever the rows', () => {
    const match = play(start(2), solvedOn(3), solvedOn(7));
    expect(result(match)).toEqual(ended([1, 1], [0, 1]));
    expect(rowsUsed(match)).toEqual([7, 3]);
  });

  it('under Rows count settle a draw, and only a draw, by fewer rows', () => {
    const match = start(2, ROWS_COUNT);
    expect(result(play(match, solvedOn(3), solvedOn(7)))).toEqual(ended([1, 1], [1]));
    expect(result(play(match, solvedOn(5), solvedOn(5)))).toEqual(ended([1, 1], [0, 1]));
    // Seat 0 wins three rounds in 24 rows; seat 1 wins one in 13.
    const long = play(
      start(2, { ...ROWS_COUNT, length: 4 }),
      solvedOn(1),
      solvedOn(12),
      UNBROKEN,
      solvedOn(12),
    );
    expect(result(long)).toEqual(ended([3, 1], [0]));
  });
});

describe('three to five players', () => {
  it.each([
    ['5678', 0],
    ['1325', 4],
    ['4321', 4],
    ['1235', 6],
    ['1243', 6],
    ['1111', 2],
    ['1234', 10],
  ])('earn for %s against 1234 %i points', (guess, points) => {
    const match = play(start(3), '1234', guess);
    expect(match.rounds[0].rows[0].points).toBe(points);
    expect(result(match).totals).toEqual([0, points, 0]);
  });

  it.each([
    [3, 40],
    [4, 30],
    [5, 25],
  ])('of %i give the maker %i, only once row 12 has missed', (players, points) => {
    const match = play(start(players), '1234', misses(11));
    const nobody = Array(players).fill(0);
    expect(result(match).totals).toEqual(nobody);
    expect(result(play(match, '5678')).totals).toEqual(nobody.with(0, points));
    // Row 12 falls to the last seat, as 12 is a multiple of 2, 3 and 4 breakers.
    expect(result(play(match, '1234')).totals).toEqual(nobody.with(-1, 10));
  });

  const three = [
    ['1234', '1325', '1243', '1234'], // seat 1: 4 + 10; seat 2: 6
    ['5678', ...Array(12).fill('5123')], // seats 2 and 0: six rows of 2; the maker 40
    ['8765', '5678', '8765'], // seat 0: 4; seat 1: 10
  ];

  it('total a match of three', () => {
    const match = play(start(3), ...three);
    expect(match.rounds.map((round) => roundScores(match, round))).toEqual([
      [0, 14, 6],
      [12, 40, 12],
      [4, 10, 0],
    ]);
    expect(match.rounds.map((round) => isUnbroken(match, round))).toEqual([false, true, false]);
    expect(result(match)).toEqual(ended([16, 64, 18], [1]));
  });

  it('total a match of four', () => {
    const match = play(
      start(4),
      ['1234', '2156', '1256', '1235', '1234'], // seat 1: 2 + 10; seat 2: 4; seat 3: 6
      solvedOn(1), // seat 2: 10
      ['1234', ...misses(10), '4321', '1243'], // seat 0: 4; seat 1: 6; the maker 30
      solvedOn(12), // seat 2: 10
    );
    expect(result(match)).toEqual(ended([4, 18, 54, 6], [2]));
  });

  it('total a match of five', () => {
    const match = play(
      start(5),
      UNBROKEN, // the maker 25
      ['1234', '1111', '2111', '1211', '1231', '1234'], // seat 2: 2 + 10; 3: 2; 4: 4; 0: 6
      solvedOn(2), // seat 4: 10
      solvedOn(3), // seat 1: 10
      ['1234', '1243', ...misses(11)], // seat 0: 6; the maker 25
    );
    expect(result(match)).toEqual(ended([37, 10, 12, 2, 39], [4]));
  });

  it('share the win on equal highest totals', () => {
    expect(result(play(start(3), solvedOn(1), solvedOn(1), solvedOn(1)))).toEqual(
      ended([10, 10, 10], [0, 1, 2]),
    );
    expect(result(play(start(3), UNBROKEN, solvedOn(1), UNBROKEN)).winners).toEqual([2]);
    const four = play(start(4), solvedOn(1), solvedOn(1), solvedOn(3), solvedOn(3));
    expect(result(four)).toEqual(ended([0, 20, 20, 0], [1, 2]));
  });

  it('under Rows count give the maker of a broken secret 1 for each wrong row, at the end', () => {
    expect(result(play(start(3, ROWS_COUNT), ...three))).toEqual(ended([18, 64, 19], [1]));
    const match = play(start(3, ROWS_COUNT), '1234', misses(11));
    expect(result(match).totals).toEqual([0, 0, 0]);
    expect(result(play(match, '1234')).totals).toEqual([11, 0, 10]);
  });
});
