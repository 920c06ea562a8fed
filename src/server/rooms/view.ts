// Each field of a view is named here, so nothing that a room gains later is sent by accident.
import type {
  ClockView,
  PastView,
  ResultView,
  RoomDigest,
  RoomView,
  SeatView,
} from '../../protocol/view.ts';
import { codeOf } from './claims.ts';
import { awaitedVoters } from './matches.ts';
import {
  awaitedPeople,
  gameOf,
  hasWaited,
  isGone,
  isInPlay,
  isOverdue,
  type KeptResult,
  mannersOf,
  type Room,
  type RoomContext,
  type Seat,
  tableOf,
} from './room.ts';
import { seatWith } from './tokens.ts';

function positionOf(keys: readonly number[], key: number | null): number | null {
  return key !== null && keys.includes(key) ? keys.indexOf(key) : null;
}

function resultView({ record, keys, match }: KeptResult, player: number | null): ResultView {
  return { record, seat: positionOf(keys, player), match };
}

export function pastView({ seats, results }: Room, player: number): PastView {
  return {
    player: seats.some(({ key }) => key === player) ? player : null,
    results: results
      .filter(({ keys }) => keys.includes(player))
      .map((result) => resultView(result, player)),
  };
}

export function clockView(room: Room, now: number): ClockView {
  const start = room.play && gameOf(room).roundStart?.(room.play.state);
  return { version: room.version, elapsedMs: typeof start === 'number' ? now - start : null };
}

const NAMES_IN_DIGEST = 4;

export function roomDigest(room: Room, own: Seat): RoomDigest {
  const namesOf = (seats: readonly Seat[]): string[] =>
    seats
      .filter((seat) => seat !== own)
      .slice(0, NAMES_IN_DIGEST)
      .map(({ name }) => name);
  const [awaited, result] = [awaitedPeople(room), room.results.at(-1)];
  const { kind } = mannersOf(room);
  return {
    kind: kind === 'duel' && room.seats.length > 2 ? 'race' : kind,
    stage: room.play ? (isInPlay(room) ? 'playing' : 'finished') : 'lobby',
    others: namesOf(room.seats),
    otherCount: room.seats.length - 1,
    isYourTurn: awaited.includes(own) && !own.left,
    awaited: namesOf(awaited),
    result: (result?.keys.includes(own.key) && result.record.id) || null,
  };
}

/** Differs whenever time alone has changed a room's views. */
export function lapsedWaits(room: Room, context: Omit<RoomContext, 'connected'>): string {
  const claims = room.claims.map(({ askedAt }) => hasWaited(askedAt, context));
  return [isOverdue(room, context), awaitedVoters(room, context).length, ...claims].join();
}

/** The same for every reader. */
export function seatViews(room: Room, context: RoomContext): SeatView[] {
  return room.seats.map((seat) => {
    const { key, name, computer, left, standIn } = seat;
    const connected = context.connected.has(key);
    return { key, name, computer, connected, left, standIn, gone: isGone(room, seat, context) };
  });
}

/** What the holder of a token may see. Without a seat, that is what a watcher sees. */
export function roomView(
  room: Room,
  tokenHash: string | null,
  context: RoomContext,
  seats = seatViews(room, context),
): RoomView {
  const keys = room.seats.map(({ key }) => key);
  const ownKey = seatWith(room, tokenHash)?.key ?? null;
  const seat = positionOf(keys, ownKey);
  const [result, endVote] = [room.results.at(-1), room.play?.endVote];
  return {
    version: room.version,
    seat,
    ...gameOf(room).viewFor(
      room.options,
      room.play?.state ?? null,
      seat,
      tableOf(room, context.now),
    ),
    started: room.play !== null,
    matches: room.matches,
    host: positionOf(keys, room.hostKey),
    seats,
    overdue: isOverdue(room, context),
    claims: room.claims.map((claim) => ({
      key: claim.key,
      player: claim.player,
      yours: claim.tokenHash === tokenHash,
      code: codeOf(room, claim),
      overdue: hasWaited(claim.askedAt, context),
    })),
    handovers: room.handovers,
    endVote: endVote ? { agreed: endVote.agreed, awaited: awaitedVoters(room, context) } : null,
    result: result ? resultView(result, ownKey) : null,
    missedResults: room.results
      .slice(0, -1)
      .filter(({ unseenBy }) => ownKey !== null && unseenBy.includes(ownKey)).length,
  };
}
