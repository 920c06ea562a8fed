// How people get a seat: by opening a room, or by joining it.
import type { Refusal } from '../../protocol/refusal.ts';
import type { CreateRequest } from '../../protocol/requests.ts';
import type { RoomOptions } from '../../protocol/view.ts';
import { ok, refuse, type Result } from '../../rules/result.ts';
import { isAgreeableLength, LENGTH_LIMITS, PLAYER_LIMITS } from '../../rules/table/match.ts';
import { checkName } from '../../rules/table/names.ts';
import { withHost, type Change, type Moment, type Room, type Seat } from './room.ts';
import { digest, issuedToken, tokenFor } from './tokens.ts';

const DEFAULT_OPTIONS: RoomOptions = {
  board: 'table',
  length: LENGTH_LIMITS.min,
  house: { rowsCount: false, noReplays: false },
};

export function changeOptions(
  options: RoomOptions,
  change: Partial<Pick<CreateRequest, 'board' | 'length' | 'house'>>,
): Result<RoomOptions, Refusal> {
  const { board = options.board, length = options.length } = change;
  if (!isAgreeableLength(length)) return refuse({ code: 'match-length', ...LENGTH_LIMITS });
  return ok({ board, length, house: { ...options.house, ...change.house } });
}

export function addSeat(room: Room, player: Pick<Seat, 'name' | 'computer' | 'tokenHash'>): Change {
  if (room.play) return refuse({ code: 'already-started' });
  if (room.seats.length === PLAYER_LIMITS.max) return refuse({ code: 'room-full' });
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
  { now, connected }: Pick<Moment, 'now' | 'connected'>,
): Change {
  if (issuedToken(room, id)) return ok(room);
  const tokenHash = digest(tokenFor(room, room.nextKey, id));
  const joined = addSeat(room, { name, computer: null, tokenHash });
  if (!joined.ok) return joined;
  // A host who has been waiting for this guest has kept nobody waiting.
  const isHostHere = room.hostKey !== null && connected.has(room.hostKey);
  return ok(withHost({ ...joined.value, ...(isHostHere && { waitingSince: now }) }, now));
}

export function openRoom(
  { code, salt }: Pick<Room, 'code' | 'salt'>,
  request: CreateRequest & { readonly id: string },
  now: number,
): Change {
  const options = changeOptions(DEFAULT_OPTIONS, request);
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
    options: options.value,
    matches: 0,
    play: null,
    results: [],
    waitingSince: now,
  };
  return joinRoom(empty, request.name, request.id, { now, connected: new Set() });
}
