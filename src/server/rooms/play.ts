// A room's matches, from the start to the rematch. Whether a row is legal is left to the rules.
import type { TurnMark } from '../../protocol/requests.ts';
import { tableRecord } from '../../rules/record/record.ts';
import { ok, refuse } from '../../rules/result.ts';
import { PLAYER_LIMITS, startMatch } from '../../rules/table/match.ts';
import { playTable, type TableMove } from '../../rules/table/play.ts';
import { turnOf } from '../../rules/table/turn.ts';
import { computerOnTurn, withSeats, type Change, type Play, type Room } from './room.ts';
import { digest } from './tokens.ts';

export function beginMatch(room: Room, now: number): Change {
  const match = startMatch({ ...room.options, players: room.seats.map((seat) => seat.name) });
  if (!match.ok) return match;
  const play = { match: match.value, startedAt: now, standInRows: [], sealedRound: null };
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
  const result = turnOf(play.match) ? room.result : resultOf(room, play, now);
  return ok({ ...room, play, result, waitingSince: now });
}

/** Refused if the turn was played, or its owner came back, while the computer was thinking. */
export function playComputerRow(room: Room, move: TableMove, at: TurnMark, now: number): Change {
  const { play } = room;
  if (!play || !computerOnTurn(room)) return refuse({ code: 'stale-turn' });
  const isMarked = move.type === 'guess' && room.seats[move.seat]?.standIn === true;
  const standInRows = [
    ...play.standInRows,
    ...(isMarked ? [{ round: at.round, row: at.row }] : []),
  ];
  return playRow({ ...room, play: { ...play, standInRows } }, move, at, now);
}

function resultOf({ salt, matches, seats }: Room, play: Play, now: number): Room['result'] {
  const computers = seats.map((seat) => seat.computer);
  const record = tableRecord(play.match, {
    id: `online-${digest(`${salt} match ${matches}`).slice(0, 22)}`,
    startedAt: new Date(play.startedAt).toISOString(),
    finishedAt: new Date(now).toISOString(),
    ...(computers.some(Boolean) && { computers }),
    ...(play.standInRows.length > 0 && { standInRows: play.standInRows }),
  });
  return { record, keys: seats.map((seat) => seat.key) };
}

/** Back to the lobby after a match, without those who left. The next seat will make first. */
export function reopenLobby(room: Room, now: number): Change {
  if (!room.play || turnOf(room.play.match)) return refuse({ code: 'not-finished' });
  const seats = [...room.seats.slice(1), ...room.seats.slice(0, 1)].filter((seat) => !seat.left);
  return ok(withSeats({ ...room, play: null, waitingSince: now }, seats, now));
}

/** With too few players left for one, a rematch stops in the lobby. */
export function beginRematch(room: Room, now: number): Change {
  const lobby = reopenLobby(room, now);
  if (!lobby.ok || lobby.value.seats.length < PLAYER_LIMITS.min) return lobby;
  return beginMatch(lobby.value, now);
}
