// Leaving a match, being stood in for, and coming back. None of them restarts a turn's wait.
import { ok, refuse } from '../../rules/result.ts';
import { removeSeat } from './lobby.ts';
import {
  awaitedPeople,
  type Change,
  isFounder,
  isOverdue,
  type Room,
  type RoomContext,
  type Seat,
  withHost,
  withSeat,
} from './room.ts';

/** A match needs all its seats, so a leaver's stays, and their token with it. */
export function leave(room: Room, seat: Seat, now: number): Change {
  if (!room.play) return removeSeat(room, seat.key, now);
  return ok(withHost(withSeat(room, seat.key, { left: true }), now));
}

export function comeBack(room: Room, seat: Seat, now: number): Room {
  const hostKey = isFounder(room, seat.key) ? seat.key : room.hostKey;
  if (!seat.left && !seat.standIn && hostKey === room.hostKey) return room;
  return withHost({ ...withSeat(room, seat.key, { left: false, standIn: false }), hostKey }, now);
}

export function callStandIn(
  room: Room,
  caller: Seat,
  player: number,
  context: RoomContext,
): Change {
  if (!room.play) return refuse({ code: 'not-started' });
  const seat = room.seats.find(({ key }) => key === player);
  if (!seat || seat.computer || seat.key === caller.key) return refuse({ code: 'no-player' });
  if (seat.standIn) return ok(room);
  const keepsWaiting = awaitedPeople(room).includes(seat) && isOverdue(room, context);
  if (!seat.left && !keepsWaiting) return refuse({ code: 'too-soon' });
  return ok(withSeat(room, player, { standIn: true }));
}
