// What the host does before the match.
import type { Action } from '../../protocol/requests.ts';
import { ok, refuse } from '../../rules/result.ts';
import { beginMatch } from './matches.ts';
import {
  type Change,
  gameOf,
  isOverdue,
  type Room,
  type RoomContext,
  type Seat,
  withSeats,
} from './room.ts';
import { addSeat } from './seating.ts';

export type HostAction = Action & {
  readonly type: 'start' | 'options' | 'order' | 'add-computer' | 'remove';
};

export function actAsHost(room: Room, seat: Seat, action: HostAction, now: number): Change {
  if (seat.key !== room.hostKey) return refuse({ code: 'not-host' });
  if (room.play) return refuse({ code: 'already-started' });
  const lobby = { ...room, waitingSince: now };
  switch (action.type) {
    case 'start':
      return beginMatch(lobby, now);
    case 'options': {
      const options = gameOf(room).changeOptions(action, room.options);
      return options.ok ? ok({ ...lobby, options: options.value }) : options;
    }
    case 'order':
      return reorder(lobby, action.players);
    case 'add-computer':
      return addSeat(lobby, { name: action.name, computer: action.skill, tokenHash: null });
    case 'remove':
      return removeSeat(lobby, action.player, now);
  }
}

function reorder(room: Room, keys: readonly number[]): Change {
  const seats = [...new Set(keys)].flatMap((key) => room.seats.filter((seat) => seat.key === key));
  const isEveryone = keys.length === seats.length && seats.length === room.seats.length;
  return isEveryone ? ok({ ...room, seats }) : refuse({ code: 'seats-changed' });
}

export function removeSeat(room: Room, key: number, now: number): Change {
  const seats = room.seats.filter((seat) => seat.key !== key);
  if (seats.length === room.seats.length) return refuse({ code: 'no-player' });
  return ok(withSeats(room, seats, now));
}

/** For a host who has closed the page, or put it down. */
export function takeHost(room: Room, seat: Seat, context: RoomContext): Change {
  if (room.play) return refuse({ code: 'already-started' });
  if (seat.key === room.hostKey || !isOverdue(room, context))
    return refuse({ code: 'host-present' });
  return ok({ ...room, hostKey: seat.key, waitingSince: context.now });
}
