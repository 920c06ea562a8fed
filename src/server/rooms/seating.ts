// How people get a seat: by opening a room, or by joining it.
import type { CreateRequest } from '../../protocol/requests.ts';
import { checkName } from '../../rules/players.ts';
import { ok, refuse } from '../../rules/result.ts';
import { beginMatch, followSeats } from './matches.ts';
import {
  type Change,
  gameOf,
  isInPlay,
  mannersOf,
  type Room,
  type RoomContext,
  type Seat,
  withHost,
} from './room.ts';
import { digest, issuedToken, tokenFor } from './tokens.ts';

export function addSeat(room: Room, player: Pick<Seat, 'name' | 'computer' | 'tokenHash'>): Change {
  const { isHosted, seats } = mannersOf(room);
  if (room.play && !isHosted) return refuse({ code: 'already-started' });
  if (room.play && !isInPlay(room)) return refuse({ code: 'match-over' });
  if (room.seats.length >= seats.max) return refuse({ code: 'room-full' });
  const name = checkName(
    player.name,
    room.seats.map((seat) => seat.name),
  );
  if (!name.ok) return name;
  const state = { left: false, standIn: false, listens: false, moveIds: [] };
  const seat = { ...player, ...state, name: name.value, key: room.nextKey };
  return ok({ ...room, nextKey: room.nextKey + 1, seats: [...room.seats, seat] });
}

export function joinRoom(
  room: Room,
  name: string,
  id: string,
  { now, connected }: Pick<RoomContext, 'now' | 'connected'>,
): Change {
  if (issuedToken(room, id)) return ok(room);
  const tokenHash = digest(tokenFor(room, room.nextKey, id));
  const joined = addSeat(room, { name, computer: null, tokenHash });
  if (!joined.ok) return joined;
  // A host who has been waiting for this guest has kept nobody waiting.
  const isHostHere = room.hostKey !== null && connected.has(room.hostKey);
  const seated = withHost({ ...joined.value, ...(isHostHere && { waitingSince: now }) }, now);
  return followSeats(room, ok(seated), now);
}

export function openRoom(
  { code, salt }: Pick<Room, 'code' | 'salt'>,
  request: CreateRequest & { readonly id: string },
  now: number,
): Change {
  const { game = 'table' } = request;
  const options = gameOf({ game }).changeOptions(request);
  if (!options.ok) return options;
  const empty: Room = {
    code,
    version: 1,
    salt,
    nextKey: 0,
    hostKey: null,
    seats: [],
    claims: [],
    formerTokens: [],
    handovers: [],
    game,
    options: options.value,
    matches: 0,
    play: null,
    results: [],
    waitingSince: now,
  };
  const room = joinRoom(empty, request.name, request.id, { now, connected: new Set() });
  return room.ok && mannersOf(room.value).kind === 'open' ? beginMatch(room.value, now) : room;
}
