import { afterEach, expect, it, vi } from 'vitest';
import * as library from './index.ts';

const { BOARDS, playSolo, randomSecret, replay, soloRecord, startSolo } = library;

afterEach(() => vi.restoreAllMocks());

it('exports what the docs promise, and nothing more', () => {
  expect(Object.keys(library).sort().join(' ')).toBe(
    'BOARDS countSecrets makeBoard playSolo playTable randomSecret replay replayRace score seatView ' +
      'soloRecord startMatch startSolo tableRecord',
  );
});

it('draws an unseeded secret from the cryptographic source', () => {
  const draws = [3, 2, 1, 0];
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((array) => array.fill(draws.shift()));
  expect(randomSecret(BOARDS.medium)).toBe('4321');
});

it.each([0, '', 'club night'])('draws the secret of the seed %j without it', (seed) => {
  const source = vi.spyOn(crypto, 'getRandomValues');
  expect(randomSecret(BOARDS.extreme, seed)).toBe(randomSecret(BOARDS.extreme, seed));
  expect(source).not.toHaveBeenCalled();
});

it('plays, records and replays a game', () => {
  const secret = randomSecret(BOARDS.hard);
  const { value: game } = playSolo(startSolo(BOARDS.hard, secret).value, {
    type: 'guess',
    row: secret,
  });
  expect(replay(soloRecord(game)).value).toMatchObject({ status: 'won', secret });
});

it('takes a board as a name, a named board or sizes, and records a changed one as custom', () => {
  const { countSecrets, startMatch } = library;
  expect(startSolo('medium', '1234')).toEqual(startSolo({ ...BOARDS.medium }, '1234'));
  expect([countSecrets('medium'), randomSecret('medium', 1)]).toEqual([360, '3156']);
  const changed = startSolo({ ...BOARDS.medium, colours: 7 }, '1237').value;
  expect(replay(soloRecord(changed)).value).toEqual(changed);
  expect(changed.board.id).toBe('custom');
  const players = ['An', 'Binh'];
  expect(startMatch({ board: BOARDS.table, players }).value.board).toBe(BOARDS.table);
  expect(startMatch({ board: BOARDS.easy, players }).error.code).toBe('not-a-table-board');
});

it('names the mistakes that plain JavaScript allows', () => {
  expect(startSolo({ ...BOARDS.easy, pegs: 20 }, '123').error.code).toBe('board-range');
  expect(() => randomSecret('tiny')).toThrow(/unknown-board/);
  expect(() => library.score(1234, 1243)).toThrow(/is a string/);
  const move = { type: 'guess', row: 123 };
  expect(playSolo(startSolo('easy', '123').value, move).error.code).toBe('field-type');
  expect(() => (BOARDS.easy.rows = 1)).toThrow(TypeError);
});
