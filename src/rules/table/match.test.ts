import { describe, expect, it } from 'vitest';
import { names, start } from './match.testing.ts';
import { startMatch } from './match.ts';

const refusal = (setup) => startMatch({ board: 'table', players: names(2), ...setup }).error;

it('starts with no round and both house rules off', () => {
  expect(start(3)).toMatchObject({ rounds: [], house: { rowsCount: false, noReplays: false } });
});

it.each([0, 1, 6])('is not for %i players', (found) => {
  expect(refusal({ players: names(found) })).toEqual({
    code: 'player-count',
    min: 2,
    max: 5,
    found,
  });
});

it('is played on a table board', () => {
  expect(refusal({ board: 'medium' })).toEqual({ code: 'not-a-table-board' });
});

it('has the even number of rounds that two players agree, or one for each of more players', () => {
  expect([undefined, 2, 8, 20].map((length) => start(2, { length }).length)).toEqual([2, 2, 8, 20]);
  expect([3, 4, 5].map((players) => start(players, { length: 2 }).length)).toEqual([3, 4, 5]);
});

it.each([0, 1, 3, 19, 22, -2, 2.5, NaN])('refuses %d rounds for two players', (length) => {
  expect(refusal({ length })).toEqual({ code: 'match-length', min: 2, max: 20 });
});

describe('names', () => {
  it('may be in any script or look like markup, and are trimmed', () => {
    const players = ['李小龙', 'Đặng', 'محمد', '<b>Eve</b>', '👩‍👩‍👧'];
    expect(start(5, { players: players.map((name) => ` ${name}\n`) }).players).toEqual(players);
  });

  it.each(['', '  ', '\u200b', '\u3164', '\x07'])('are empty as %j', (name) => {
    expect(refusal({ players: ['An', name] })).toEqual({ code: 'name-empty', seat: 1 });
  });

  it.each([
    ['An', 'An'],
    ['An', ' an '],
    ['Lê', 'Lê'.normalize('NFD')],
    ['An', 'A\u200bn'],
    ['An Le', 'An  Le'],
  ])('are the same as %j and %j', (one, other) => {
    expect(refusal({ players: [one, 'Chi', other] })).toEqual({ code: 'name-taken', seat: 2 });
  });

  it('differ by an accent', () => {
    expect(refusal({ players: ['Hà', 'Hạ'] })).toBeUndefined();
  });

  it.each(['a', 'ặ'.normalize('NFD'), '𠮷', '👩‍👩‍👧‍👦', '🇻🇳'])(
    'hold 24 of %s and no more',
    (character) => {
      expect(refusal({ players: [character.repeat(24), 'An'] })).toBeUndefined();
      expect(refusal({ players: [character.repeat(25), 'An'] })).toEqual({
        code: 'name-too-long',
        seat: 0,
        max: 24,
      });
    },
  );

  it('cannot hide length under accents', () => {
    expect(refusal({ players: [`a${'\u0301'.repeat(5000)}`, 'An'] }).code).toBe('name-too-long');
  });
});
