import type { Action, Move } from '../../protocol/requests.ts';
import { ok, refuse } from '../../rules/result.ts';
import { callStandIn, comeBack, leave } from './absence.ts';
import { actAsHost, takeHost, type HostAction } from './lobby.ts';
import { beginRematch, playRow, reopenLobby } from './play.ts';
import { withSeat, type Change, type Moment, type Room, type Seat } from './room.ts';
import { settleClaim } from './seating.ts';
import { digest, knowsToken, seatWith } from './tokens.ts';

/** Nearly four times the moves that a seat makes in the longest match. */
const REMEMBERED_IDS = 500;
const ID_DIGEST_LENGTH = 10;

function act(room: Room, seat: Seat, action: Action, moment: Moment): Change {
  const { now } = moment;
  switch (action.type) {
    case 'secret':
    case 'guess': {
      const index = room.seats.findIndex(({ key }) => key === seat.key);
      return playRow(room, { type: action.type, row: action.row, seat: index }, action.at, now);
    }
    case 'leave':
      return leave(room, seat, now);
    case 'return':
      return ok(room);
    case 'stand-in':
      return callStandIn(room, seat, action.player, moment);
    case 'take-host':
      return takeHost(room, seat, moment);
    case 'rematch':
      return beginRematch(room, now);
    case 'reopen':
      return reopenLobby(room, now);
    case 'approve':
    case 'decline':
      return settleClaim(room, action.claim, action.type === 'approve');
    default:
      return actAsHost(room, seat, action as HostAction, now);
  }
}

/** The one way a player changes a room. A move that was applied before leaves it as it is. */
export function applyMove(room: Room, tokenHash: string, move: Move, moment: Moment): Change {
  const seat = seatWith(room, tokenHash);
  if (!seat) return refuse({ code: knowsToken(room, tokenHash) ? 'not-seated' : 'wrong-token' });
  const id = digest(move.id).slice(0, ID_DIGEST_LENGTH);
  if (seat.moveIds.includes(id)) return ok(room);
  // Whoever makes a move is evidently back.
  const present = move.type === 'leave' ? room : comeBack(room, seat, moment.now);
  const next = act(present, seat, move, moment);
  if (!next.ok) return next;
  const moveIds = [...seat.moveIds, id].slice(-REMEMBERED_IDS);
  return ok(withSeat(next.value, seat.key, { moveIds }));
}
