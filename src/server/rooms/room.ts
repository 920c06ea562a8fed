import type { Refusal } from '../../protocol/refusal.ts';
import type { ComputerSkill } from '../../protocol/requests.ts';
import type { Handover, RoomOptions, RowPlace } from '../../protocol/view.ts';
import type { TableRecord } from '../../rules/record/record.ts';
import type { Result } from '../../rules/result.ts';
import type { Match } from '../../rules/table/match.ts';
import { turnOf } from '../../rules/table/turn.ts';

export interface Seat {
  readonly key: number;
  readonly name: string;
  readonly computer: ComputerSkill | null;
  readonly tokenHash: string | null;
  readonly left: boolean;
  readonly standIn: boolean;
  /** Had a socket open at their latest move, so that having none means being away. */
  readonly listens: boolean;
  /** Digests of the ids of this seat's latest moves. */
  readonly moveIds: readonly string[];
}

export interface Claim {
  readonly key: number;
  readonly player: number;
  readonly tokenHash: string;
  readonly askedAt: number;
}

/** A token whose seat has moved to another browser, or has been removed. */
interface FormerToken {
  readonly player: number;
  readonly tokenHash: string;
}

export interface KeptResult {
  readonly match: number;
  readonly record: TableRecord;
  /** The keys of its players, in the record's order. */
  readonly keys: readonly number[];
  /** The keys of the people who may not have seen it. */
  readonly unseenBy: readonly number[];
}

export interface Play {
  readonly match: Match;
  readonly startedAt: number;
  readonly standInRows: readonly RowPlace[];
  readonly standInSecrets: readonly number[];
  readonly endVote: { readonly since: number; readonly agreed: readonly number[] } | null;
  /** A round whose maker's seat changed browsers, and whose secret nobody is shown until it ends. */
  readonly sealedRound: number | null;
}

/** Everything about a room. It is stored whole, so no change can be stored in part. */
export interface Room {
  readonly code: string;
  readonly version: number;
  /** Random, and mixed into every token of this room. */
  readonly salt: string;
  /** The key of the next seat or claim. Keys are never used twice. */
  readonly nextKey: number;
  readonly hostKey: number | null;
  readonly seats: readonly Seat[];
  readonly claims: readonly Claim[];
  /** Oldest first. */
  readonly formerTokens: readonly FormerToken[];
  readonly handovers: readonly Handover[];
  readonly options: RoomOptions;
  readonly matches: number;
  /** Null in the lobby. */
  readonly play: Play | null;
  /** The latest result last, after those that someone missed. */
  readonly results: readonly KeptResult[];
  /** Since when the room has waited for the player on turn, or in the lobby for its host. */
  readonly waitingSince: number;
}

export type Change = Result<Room, Refusal>;

/** What a room's logic needs to know of the world outside it. */
export interface Moment {
  readonly now: number;
  /** How long a player may keep the others waiting. */
  readonly patienceMs: number;
  /** The keys of the seats that have a socket open. */
  readonly connected: ReadonlySet<number>;
}

export function withSeat(room: Room, key: number, change: Partial<Seat>): Room {
  const seats = room.seats.map((seat) => (seat.key === key ? { ...seat, ...change } : seat));
  return { ...room, seats };
}

export function seatOnTurn({ play, seats }: Room): Seat | undefined {
  const turn = play && turnOf(play.match);
  return turn ? seats[turn.seat] : undefined;
}

/** The skill of the computer player that the room is waiting for, if it is. */
export function computerOnTurn(room: Room): ComputerSkill | null {
  const seat = seatOnTurn(room);
  // Steady neither throws the absent player's match nor wins it for them.
  return seat?.standIn ? 'steady' : (seat?.computer ?? null);
}

export function hasWaited(since: number, { now, patienceMs }: Omit<Moment, 'connected'>): boolean {
  return now - since >= patienceMs;
}

export function isGone(seat: Seat, { connected }: Moment): boolean {
  return seat.left || seat.standIn || (seat.listens && !connected.has(seat.key));
}

export function isOverdue(room: Room, moment: Omit<Moment, 'connected'>): boolean {
  if (!hasWaited(room.waitingSince, moment)) return false;
  return !room.play || (seatOnTurn(room) !== undefined && computerOnTurn(room) === null);
}

/** Passes the host's role to the first person still here, if its holder has gone. */
export function withHost(room: Room, now: number): Room {
  const people = room.seats.filter((seat) => !seat.computer && !seat.left);
  if (people.some((seat) => seat.key === room.hostKey)) return room;
  return { ...room, hostKey: people[0]?.key ?? null, ...(!room.play && { waitingSince: now }) };
}

/** Keeps only these seats, in this order. */
export function withSeats(room: Room, seats: readonly Seat[], now: number): Room {
  const isSeated = (player: number): boolean => seats.some(({ key }) => key === player);
  const removed = room.seats.flatMap(({ key, tokenHash }) =>
    tokenHash === null || isSeated(key) ? [] : [{ player: key, tokenHash }],
  );
  const formerTokens = [...room.formerTokens, ...removed].filter(
    ({ player }) => isSeated(player) || room.results.some(({ keys }) => keys.includes(player)),
  );
  const claims = room.claims.filter(({ player }) => isSeated(player));
  return withHost({ ...room, seats, claims, formerTokens }, now);
}
