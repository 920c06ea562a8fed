// A room's matches, from the start to the rematch. Whether a row is legal is left to the rules.
import type { TurnMark } from '../../protocol/requests.ts';
import { tableRecord } from '../../rules/record/record.ts';
import { ok, refuse } from '../../rules/result.ts';
import { PLAYER_LIMITS, startStoredMatch } from '../../rules/table/match.ts';
import { playTable, type TableMove } from '../../rules/table/play.ts';
import { turnOf } from '../../rules/table/turn.ts';
import {
  computerOnTurn,
  hasWaited,
  isGone,
  withSeats,
  type Change,
  type KeptResult,
  type Moment,
  type Play,
  type Room,
  type Seat,
} from './room.ts';
import { digest } from './tokens.ts';

/** Only results that someone has missed are kept beside the latest. */
const KEPT_RESULTS = 10;

export function beginMatch(room: Room, now: number): Change {
  const match = startStoredMatch({ ...room.options, players: room.seats.map((seat) => seat.name) });
  if (!match.ok) return match;
  const play = {
    match: match.value,
    startedAt: now,
    standInRows: [],
    standInSecrets: [],
    endVote: null,
    sealedRound: null,
  };
  return ok({ ...room, play, matches: room.matches + 1, waitingSince: now });
}

export function currentTurn({ play, matches }: Room): TurnMark | null {
  const turn = play && turnOf(play.match);
  return turn && { round: turn.round, row: turn.row, match: matches };
}

function isCurrent(room: Room, { round, row, match = room.matches }: TurnMark): boolean {
  const turn = currentTurn(room);
  return turn?.round === round && turn.row === row && turn.match === match;
}

export function playRow(
  room: Room,
  move: TableMove,
  at: TurnMark | undefined,
  now: number,
): Change {
  if (!room.play) return refuse({ code: 'not-started' });
  if (at && !isCurrent(room, at)) return refuse({ code: 'stale-turn' });
  const match = playTable(room.play.match, move);
  if (!match.ok) return match;
  const play = { ...room.play, match: match.value };
  if (turnOf(play.match)) return ok({ ...room, play, waitingSince: now });
  const missed = room.results.filter(({ unseenBy }) => unseenBy.length > 0);
  const results = [...missed, resultOf(room, play, now)].slice(-KEPT_RESULTS);
  return ok({ ...room, play: { ...play, endVote: null }, results, waitingSince: now });
}

/** Refused if the turn was played, or its owner came back, while the computer was thinking. */
export function playComputerRow(room: Room, move: TableMove, at: TurnMark, now: number): Change {
  const { play } = room;
  if (!play || !computerOnTurn(room)) return refuse({ code: 'stale-turn' });
  if (!room.seats[move.seat]?.standIn) return playRow(room, move, at, now);
  const mark =
    move.type === 'guess'
      ? { standInRows: [...play.standInRows, { round: at.round, row: at.row }] }
      : { standInSecrets: [...play.standInSecrets, at.round] };
  return playRow({ ...room, play: { ...play, ...mark } }, move, at, now);
}

function resultOf({ salt, matches, seats }: Room, play: Play, now: number): KeptResult {
  const computers = seats.map((seat) => seat.computer);
  const record = tableRecord(play.match, {
    id: `online-${digest(`${salt} match ${matches}`).slice(0, 22)}`,
    startedAt: new Date(play.startedAt).toISOString(),
    finishedAt: new Date(now).toISOString(),
    ...(computers.some(Boolean) && { computers }),
    ...(play.standInRows.length > 0 && { standInRows: play.standInRows }),
    ...(play.standInSecrets.length > 0 && { standInSecrets: play.standInSecrets }),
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
  if (!room.play || turnOf(room.play.match)) return refuse({ code: 'not-finished' });
  return ok(toLobby(room, now));
}

/** A rematch is among those who are still here. With too few of them, it stops in the lobby. */
export function beginRematch(room: Room, moment: Moment): Change {
  const lobby = reopenLobby(room, moment.now);
  if (!lobby.ok) return lobby;
  const gone = room.seats.filter((seat) => isGone(seat, moment)).map(({ key }) => key);
  const here = lobby.value.seats.filter(({ key }) => !gone.includes(key));
  if (here.length < PLAYER_LIMITS.min) return lobby;
  return beginMatch(withSeats(lobby.value, here, moment.now), moment.now);
}

/** The keys of the people whose word is needed to end the match. Long silence counts as consent. */
export function awaitedVoters({ play, seats }: Room, moment: Omit<Moment, 'connected'>): number[] {
  const vote = play?.endVote;
  if (!vote || hasWaited(vote.since, moment)) return [];
  const voters = seats.filter((seat) => !seat.computer && !seat.left && !seat.standIn);
  return voters.map(({ key }) => key).filter((key) => !vote.agreed.includes(key));
}

export function voteToEnd(room: Room, { key }: Seat, moment: Moment): Change {
  const { play } = room;
  if (!play) return refuse({ code: 'not-started' });
  if (!turnOf(play.match)) return refuse({ code: 'match-over' });
  const { since = moment.now, agreed = [] } = play.endVote ?? {};
  const endVote = { since, agreed: [...new Set([...agreed, key])] };
  const voted = { ...room, play: { ...play, endVote } };
  return ok(awaitedVoters(voted, moment).length > 0 ? voted : toLobby(room, moment.now));
}

export function playOn(room: Room): Change {
  if (!room.play) return refuse({ code: 'not-started' });
  return ok({ ...room, play: { ...room.play, endVote: null } });
}
