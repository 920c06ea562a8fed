import type { Action, Move } from '../../protocol/requests.ts';
import { ok, refuse } from '../../rules/result.ts';
import { callStandIn, comeBack, leave } from './absence.ts';
import { approveClaim, declineClaim, withdrawClaim } from './claims.ts';
import { actAsHost, takeHost, type HostAction } from './lobby.ts';
import { beginRematch, noteResultSeen, playOn, playRow, reopenLobby, voteToEnd } from './play.ts';
import { withSeat, type Change, type Moment, type Room, type Seat } from './room.ts';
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
      return beginRematch(room, moment);
    case 'reopen':
      return reopenLobby(room, now);
    case 'end':
      return voteToEnd(room, seat, moment);
    case 'play-on':
      return playOn(room);
    case 'approve':
      return approveClaim(room, seat, action.claim, moment);
    case 'decline':
      return declineClaim(room, action.claim);
    default:
      return actAsHost(room, seat, action as HostAction, now);
  }
}

/** The one way a player changes a room. A move that was applied before leaves it as it is. */
export function applyMove(room: Room, tokenHash: string, move: Move, moment: Moment): Change {
  if (move.type === 'withdraw') return withdrawClaim(room, tokenHash);
  const seat = seatWith(room, tokenHash);
  if (!seat) return refuse({ code: knowsToken(room, tokenHash) ? 'not-seated' : 'wrong-token' });
  const id = digest(move.id).slice(0, ID_DIGEST_LENGTH);
  if (seat.moveIds.includes(id)) return ok(room);
  const heard = withSeat(room, seat.key, { listens: moment.connected.has(seat.key) });
  // Whoever makes a move is evidently back, and its answer holds the latest result.
  const present =
    move.type === 'leave' ? heard : noteResultSeen(comeBack(heard, seat, moment.now), seat.key);
  const next = act(present, seat, move, moment);
  if (!next.ok) return next;
  const moveIds = [...seat.moveIds, id].slice(-REMEMBERED_IDS);
  return ok(withSeat(next.value, seat.key, { moveIds }));
}
