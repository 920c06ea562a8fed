import { afterEach, expect, it, vi } from 'vitest';
import * as library from './index.ts';

const { BOARDS, playSolo, randomSecret, replay, soloRecord, startSolo } = library;

afterEach(() => vi.restoreAllMocks());

it('exports what the docs promise, and nothing more', () => {
  expect(Object.keys(library).sort().join(' ')).toBe(
    'BOARDS countSecrets makeBoard playSolo playTable randomSecret replay score seatView ' +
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
