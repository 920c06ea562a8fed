import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  anyFinishedMatch,
  misses,
  move,
  play,
  solvedOn,
  start,
  UNBROKEN,
} from './match.testing.ts';
import { turnOf } from './match.ts';

describe('turns', () => {
  it.each([
    [2, 0, '111111111111'],
    [2, 1, '000000000000'],
    [3, 0, '121212121212'],
    [3, 1, '202020202020'],
    [4, 2, '301301301301'],
    [5, 3, '401240124012'],
    [5, 4, '012301230123'],
  ])(
    'with %i players and seat %i making go round from the maker’s left',
    (players, maker, seats) => {
      const match = play(start(players), ...Array(maker).fill(solvedOn(2)), UNBROKEN);
      expect(match.rounds[maker].maker).toBe(maker);
      expect(match.rounds[maker].rows.map(({ seat }) => seat).join('')).toBe(seats);
    },
  );

  it('pass to the next maker as soon as the secret is found', () => {
    expect(turnOf(play(start(3), '1234', '5678'))).toEqual({
      type: 'guess',
      seat: 2,
      round: 0,
      row: 1,
    });
    expect(turnOf(play(start(3), solvedOn(2)))).toEqual({
      type: 'secret',
      seat: 1,
      round: 1,
      row: 0,
    });
  });

  it('never fall to the maker, and make everyone the maker equally often', () => {
    const property = fc.property(anyFinishedMatch, ({ players, rounds }) => {
      for (const { maker, rows, secret, solvedBy } of rounds) {
        expect(rows.map(({ seat }) => seat)).not.toContain(maker);
        const found = rows.findIndex(({ guess }) => guess === secret);
        expect(rows.length).toBe(found < 0 ? 12 : found + 1);
        expect(solvedBy).toBe(rows[found]?.seat ?? null);
      }
      const made = players.map((_, seat) => rounds.filter(({ maker }) => maker === seat).length);
      expect(made).toEqual(players.map(() => (players.length === 2 ? rounds.length / 2 : 1)));
    });
    fc.assert(property);
  });
});

describe('a move', () => {
  const open = play(start(3), '1234');
  const finished = play(start(2), solvedOn(1), solvedOn(1));

  it.each([
    ['a short secret', start(3), '123', {}, 'row-length'],
    ['a secret with a gap', start(3), '123_', {}, 'secret-incomplete'],
    ['a repeated colour outside advanced play', start(3), '1123', {}, 'secret-repeats'],
    ['a secret from a breaker', start(3), '1234', { seat: 1 }, 'out-of-turn'],
    ['a guess before any secret', start(3), '1234', { type: 'guess', seat: 1 }, 'no-secret-yet'],
    ['a short guess', open, '123', {}, 'row-length'],
    ['a guess with a gap', open, '123_', {}, 'row-incomplete'],
    ['a ninth colour', open, '1239', {}, 'colour-off-board'],
    ['a guess from the maker', open, '1234', { seat: 0 }, 'out-of-turn'],
    ['a guess from the next breaker', open, '1234', { seat: 2 }, 'out-of-turn'],
    ['a guess from no seat', open, '1234', { seat: 7 }, 'out-of-turn'],
    ['a second secret', open, '5678', { type: 'secret', seat: 0 }, 'round-not-over'],
    ['an unknown move', open, '1234', { type: 'pass' }, 'unknown-move'],
    ['a guess after the right one', play(open, '1234'), '5678', { type: 'guess' }, 'round-over'],
    ['a thirteenth row', play(open, misses(12)), '1234', { type: 'guess' }, 'round-over'],
    ['a guess after the match', finished, '1234', {}, 'match-over'],
    ['a secret after the match', finished, '1234', { type: 'secret' }, 'match-over'],
  ])('is refused as %s', (_, match, row, changes, code) => {
    expect(move(match, row, changes).error.code).toBe(code);
  });

  it('may repeat colours in any guess, and in the secret in advanced play', () => {
    expect(move(open, '1111').ok).toBe(true);
    const [row] = play(start(2, { board: 'table-advanced' }), '2322', '7442').rounds[0].rows;
    expect(row).toMatchObject({ exact: 1, misplaced: 0 });
  });

  it('is refused with a wrong clue from the maker, without giving the right one away', () => {
    expect(move(open, '1354', { clue: { exact: 1, misplaced: 2 } }).error).toEqual({
      code: 'wrong-clue',
    });
    expect(move(open, '1354', { clue: { exact: 2, misplaced: 1 } })).toEqual(move(open, '1354'));
  });
});

describe('No replays', () => {
  const match = play(start(3, { house: { noReplays: true } }), '1234', '5678', '1235');

  it('refuses a row that anyone has played in the round', () => {
    expect(move(match, '1235').error).toEqual({ code: 'row-replayed', row: 1 });
    expect(move(match, '5678').error).toEqual({ code: 'row-replayed', row: 0 });
  });

  it('forgets earlier rounds', () => {
    expect(play(match, '1234', '5678', '1235').rounds[1].rows).toHaveLength(1);
  });
});
