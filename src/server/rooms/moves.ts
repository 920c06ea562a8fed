import type { Action, Move } from '../../protocol/requests.ts';
import { ok, refuse } from '../../rules/result.ts';
import { callStandIn, comeBack, leave } from './absence.ts';
import { approveClaim, declineClaim, withdrawClaim } from './claims.ts';
import { actAsHost, type HostAction, takeHost } from './lobby.ts';
import {
  beginRematch,
  endAsHost,
  followSeats,
  noteResultSeen,
  playMove,
  playOn,
  reopenLobby,
  voteToEnd,
} from './matches.ts';
import {
  type Change,
  mannersOf,
  type Room,
  type RoomContext,
  type Seat,
  withSeat,
} from './room.ts';
import { digest, knowsToken, seatWith } from './tokens.ts';

/** More than the moves that a seat makes in the longest match or race. */
const REMEMBERED_IDS = 500;
const ID_DIGEST_LENGTH = 10;

function act(room: Room, seat: Seat, action: Action, context: RoomContext): Change {
  const { now } = context;
  switch (action.type) {
    case 'secret':
    case 'guess':
    case 'give-up':
    case 'next':
      return playMove(room, seat.key, action, now);
    case 'leave':
      return leave(room, seat, now);
    case 'return':
      return ok(room);
    case 'stand-in':
      return callStandIn(room, seat, action.player, context);
    case 'take-host':
      return takeHost(room, seat, context);
    case 'rematch':
      return beginRematch(room, seat, context);
    case 'reopen':
      return reopenLobby(room, seat, now);
    case 'end':
      return mannersOf(room).isHosted ? endAsHost(room, seat, now) : voteToEnd(room, seat, context);
    case 'play-on':
      return playOn(room);
    case 'approve':
      return approveClaim(room, seat, action.claim, context);
    case 'decline':
      return declineClaim(room, seat, action.claim);
    default:
      return actAsHost(room, seat, action as HostAction, now);
  }
}

/** The one way a player changes a room. A move that was applied before leaves it as it is. */
export function applyMove(room: Room, tokenHash: string, move: Move, context: RoomContext): Change {
  if (move.type === 'withdraw') return withdrawClaim(room, tokenHash);
  const seat = seatWith(room, tokenHash);
  if (!seat) return refuse({ code: knowsToken(room, tokenHash) ? 'not-seated' : 'wrong-token' });
  const id = digest(move.id).slice(0, ID_DIGEST_LENGTH);
  if (seat.moveIds.includes(id)) return ok(room);
  const heard = withSeat(room, seat.key, { listens: context.connected.has(seat.key) });
  // Whoever makes a move is evidently back, and its answer holds the latest result.
  const present =
    move.type === 'leave' ? heard : noteResultSeen(comeBack(heard, seat, context.now), seat.key);
  const ready = followSeats(room, ok(present), context.now);
  if (!ready.ok) return ready;
  const next = followSeats(ready.value, act(ready.value, seat, move, context), context.now);
  if (!next.ok) return next;
  const moveIds = [...seat.moveIds, id].slice(-REMEMBERED_IDS);
  return ok(withSeat(next.value, seat.key, { moveIds }));
}
