// A room's matches, from the start to the rematch.
import type { GameMove } from '../../protocol/requests.ts';
import { ok, refuse } from '../../rules/result.ts';
import type { DueChange } from '../games/game.ts';
import {
  type Change,
  gameOf,
  hasWaited,
  isGone,
  isInPlay,
  type KeptResult,
  type Room,
  type RoomContext,
  type RoomMatch,
  type Seat,
  tableOf,
  withSeats,
} from './room.ts';
import { digest } from './tokens.ts';

/** Only results that someone has missed are kept beside the latest. */
const KEPT_RESULTS = 10;

export function beginMatch(room: Room, now: number): Change {
  const begun = { ...room, matches: room.matches + 1, waitingSince: now };
  const state = gameOf(room).start(room.options, tableOf(begun, now));
  if (!state.ok) return state;
  return ok({ ...begun, play: { state: state.value, startedAt: now, endVote: null } });
}

/** The one way the game in a room changes, by a move or by time. Its end leaves a result. */
export function changeGame(room: Room, change: DueChange<unknown>, now: number): Change {
  if (!room.play) return refuse({ code: 'not-started' });
  const state = change(room.play.state, tableOf(room, now));
  if (!state.ok) return state;
  const play = { ...room.play, state: state.value };
  if (!gameOf(room).isOver(play.state)) return ok({ ...room, play, waitingSince: now });
  const missed = room.results.filter(({ unseenBy }) => unseenBy.length > 0);
  const results = [...missed, resultOf(room, play, now)].slice(-KEPT_RESULTS);
  return ok({ ...room, play: { ...play, endVote: null }, results, waitingSince: now });
}

export function playMove(room: Room, seat: number, move: GameMove, now: number): Change {
  return changeGame(room, (state, table) => gameOf(room).play(state, seat, move, table), now);
}

function resultOf(room: Room, play: RoomMatch, now: number): KeptResult {
  const { salt, matches, seats } = room;
  const computers = seats.map((seat) => seat.computer);
  const record = gameOf(room).recordOf(play.state, {
    id: `online-${digest(`${salt} match ${matches}`).slice(0, 22)}`,
    startedAt: new Date(play.startedAt).toISOString(),
    finishedAt: new Date(now).toISOString(),
    ...(computers.some(Boolean) && { computers }),
  });
  const unseenBy = seats.filter((seat) => !seat.computer).map(({ key }) => key);
  return { match: matches, record, keys: seats.map(({ key }) => key), unseenBy };
}

export function noteResultSeen(room: Room, player: number): Room {
  const latest = room.results.at(-1);
  if (!latest?.unseenBy.includes(player)) return room;
  const unseenBy = latest.unseenBy.filter((key) => key !== player);
  return { ...room, results: [...room.results.slice(0, -1), { ...latest, unseenBy }] };
}

/** The lobby, without those who left. The next seat will make first. */
function toLobby(room: Room, now: number): Room {
  const seats = [...room.seats.slice(1), ...room.seats.slice(0, 1)]
    .filter((seat) => !seat.left)
    .map((seat) => ({ ...seat, standIn: false }));
  return withSeats({ ...room, play: null, waitingSince: now }, seats, now);
}

export function reopenLobby(room: Room, now: number): Change {
  if (!room.play || isInPlay(room)) return refuse({ code: 'not-finished' });
  return ok(toLobby(room, now));
}

/** A rematch is among those who are still here. With too few of them, it stops in the lobby. */
export function beginRematch(room: Room, context: RoomContext): Change {
  const lobby = reopenLobby(room, context.now);
  if (!lobby.ok) return lobby;
  const gone = room.seats.filter((seat) => isGone(seat, context)).map(({ key }) => key);
  const here = lobby.value.seats.filter(({ key }) => !gone.includes(key));
  if (here.length < gameOf(room).seatLimits.min) return lobby;
  return beginMatch(withSeats(lobby.value, here, context.now), context.now);
}

/** The keys of the people whose word is needed to end the match. Long silence counts as consent. */
export function awaitedVoters(
  { play, seats }: Room,
  context: Omit<RoomContext, 'connected'>,
): number[] {
  const vote = play?.endVote;
  if (!vote || hasWaited(vote.since, context)) return [];
  const voters = seats.filter((seat) => !seat.computer && !seat.left && !seat.standIn);
  return voters.map(({ key }) => key).filter((key) => !vote.agreed.includes(key));
}

export function voteToEnd(room: Room, { key }: Seat, context: RoomContext): Change {
  const { play } = room;
  if (!play) return refuse({ code: 'not-started' });
  if (!isInPlay(room)) return refuse({ code: 'match-over' });
  const { since = context.now, agreed = [] } = play.endVote ?? {};
  const endVote = { since, agreed: [...new Set([...agreed, key])] };
  const voted = { ...room, play: { ...play, endVote } };
  return ok(awaitedVoters(voted, context).length > 0 ? voted : toLobby(room, context.now));
}

export function playOn(room: Room): Change {
  if (!room.play) return refuse({ code: 'not-started' });
  return ok({ ...room, play: { ...room.play, endVote: null } });
}
