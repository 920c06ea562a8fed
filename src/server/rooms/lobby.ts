// What the host does before the match, and to the seats of a race at any time.
import type { Action } from '../../protocol/requests.ts';
import { checkName } from '../../rules/players.ts';
import { ok, refuse } from '../../rules/result.ts';
import { beginMatch } from './matches.ts';
import {
  type Change,
  gameOf,
  isFounder,
  isOverdue,
  mannersOf,
  type Room,
  type RoomContext,
  type Seat,
  withSeat,
  withSeats,
} from './room.ts';
import { addSeat } from './seating.ts';

export type HostAction = Action & {
  readonly type: 'start' | 'options' | 'order' | 'add-computer' | 'remove' | 'rename';
};

export function actAsHost(room: Room, seat: Seat, action: HostAction, now: number): Change {
  if (seat.key !== room.hostKey) return refuse({ code: 'not-host' });
  const { kind, isHosted } = mannersOf(room);
  // An open race starts by itself.
  if (action.type === 'start' && kind === 'open') return ok(room);
  const isAboutSeat = action.type === 'remove' || action.type === 'rename';
  if (room.play && !(isHosted && isAboutSeat)) return refuse({ code: 'already-started' });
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
      if (room.play && isFounder(room, action.player) && action.player !== seat.key)
        return refuse({ code: 'not-host' });
      return removeSeat(lobby, action.player, now);
    case 'rename':
      return rename(lobby, action.player, action.name);
  }
}

function rename(room: Room, key: number, typed: string): Change {
  const others = room.seats.filter((seat) => seat.key !== key).map(({ name }) => name);
  if (others.length === room.seats.length) return refuse({ code: 'no-player' });
  const name = checkName(typed, others);
  return name.ok ? ok(withSeat(room, key, { name: name.value })) : name;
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

/** For a host who has closed the page, or put it down. A teacher who talks for a while stays host. */
export function takeHost(room: Room, seat: Seat, context: RoomContext): Change {
  // Any move has already given the role back to a founder.
  if (isFounder(room, seat.key)) return ok(room);
  const { isHosted } = mannersOf(room);
  if (room.play && !isHosted) return refuse({ code: 'already-started' });
  const isLeading = isHosted && context.connected.has(room.hostKey ?? -1);
  if (seat.key === room.hostKey || isLeading || !isOverdue(room, context))
    return refuse({ code: 'host-present' });
  return ok({ ...room, hostKey: seat.key, waitingSince: context.now });
}
