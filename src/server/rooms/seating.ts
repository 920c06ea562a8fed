// How people get a seat: by opening a room, by joining it, or by asking for theirs back.
import type { Refusal } from '../../protocol/refusal.ts';
import type { CreateRequest } from '../../protocol/requests.ts';
import type { RoomOptions } from '../../protocol/view.ts';
import { ok, refuse, type Result } from '../../rules/result.ts';
import { isAgreeableLength, LENGTH_LIMITS, PLAYER_LIMITS } from '../../rules/table/match.ts';
import { checkNames } from '../../rules/table/names.ts';
import { withHost, withSeat, type Change, type Room, type Seat } from './room.ts';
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
  const names = checkNames([...room.seats, player].map(({ name }) => name));
  if (!names.ok) return names;
  const name = names.value.at(-1) ?? player.name;
  const seat = { ...player, name, key: room.nextKey, left: false, standIn: false, moveIds: [] };
  return ok({ ...room, nextKey: room.nextKey + 1, seats: [...room.seats, seat] });
}

export function joinRoom(room: Room, name: string, id: string, now: number): Change {
  if (issuedToken(room, id)) return ok(room);
  const tokenHash = digest(tokenFor(room, room.nextKey, id));
  const joined = addSeat(room, { name, computer: null, tokenHash });
  return joined.ok ? ok(withHost(joined.value, now)) : joined;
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
    options: options.value,
    matches: 0,
    play: null,
    result: null,
    waitingSince: now,
  };
  return joinRoom(empty, request.name, request.id, now);
}

/** A seat has one request at a time: the latest. */
export function claimSeat(room: Room, player: number, id: string): Change {
  if (issuedToken(room, id)) return ok(room);
  const isPerson = room.seats.some((seat) => seat.key === player && !seat.computer);
  if (!isPerson) return refuse({ code: 'no-player' });
  const claim = { key: room.nextKey, player, tokenHash: digest(tokenFor(room, player, id)) };
  const others = room.claims.filter((other) => other.player !== player);
  return ok({ ...room, nextKey: room.nextKey + 1, claims: [...others, claim] });
}

/** An approved request's token replaces the seat's own. */
export function settleClaim(room: Room, key: number, isApproved: boolean): Change {
  const claim = room.claims.find((claim) => claim.key === key);
  if (!claim) return refuse({ code: 'no-claim' });
  const settled = { ...room, claims: room.claims.filter((other) => other !== claim) };
  if (!isApproved) return ok(settled);
  return ok(
    withSeat(sealSecret(settled, claim.player), claim.player, { tokenHash: claim.tokenHash }),
  );
}

/** Otherwise a breaker could ask for the maker's seat in a second browser, approve, and look. */
function sealSecret(room: Room, player: number): Room {
  const { play, seats } = room;
  const round = play?.match.rounds.at(-1);
  if (!play || !round || seats[round.maker]?.key !== player) return room;
  return { ...room, play: { ...play, sealedRound: play.match.rounds.length - 1 } };
}
