import { expect, it } from 'vitest';
import { unwrap } from '../../rules/result.ts';
import { beginMatch, currentTurn, playComputerRow, playRow } from './play.ts';
import { withSeat } from './room.ts';
import { joinRoom, openRoom } from './seating.ts';

const lobby = unwrap(
  openRoom({ code: 'A', salt: 's' }, { name: 'An', board: 'table', id: 'a' }, 0),
);
const started = unwrap(
  beginMatch(unwrap(joinRoom(lobby, 'Binh', 'b', { now: 0, connected: new Set() })), 0),
);
const room = unwrap(playRow(started, { type: 'secret', seat: 0, row: '2487' }, undefined, 0));
const guess = { type: 'guess', seat: 1, row: '1234' };
const STALE = { ok: false, error: { code: 'stale-turn' } };

it('drops a computer’s row if the seat’s owner came back while it was thinking', () => {
  expect(playComputerRow(room, guess, currentTurn(room), 0)).toEqual(STALE);
});

it('plays a computer’s turn once, although the next turn is its own too', () => {
  const [absent, at] = [withSeat(room, 1, { standIn: true }), currentTurn(room)];
  const played = unwrap(playComputerRow(absent, guess, at, 0));
  expect(playComputerRow(played, guess, at, 0)).toEqual(STALE);
});
