// Each field of a view is named here, so nothing that a room gains later is sent by accident.
import type { RoomView } from '../../protocol/view.ts';
import { BOARDS } from '../../rules/board.ts';
import { seatView, type MatchView } from '../../rules/table/view.ts';
import { isOverdue, type Moment, type Room } from './room.ts';
import { seatWith } from './tokens.ts';

function matchView({ play, options, seats }: Room, seat: number | null): MatchView {
  if (play) {
    const isSealed = play.sealedRound === play.match.rounds.length - 1;
    return seatView(play.match, isSealed ? null : seat);
  }
  return {
    board: BOARDS[options.board],
    players: seats.map(({ name }) => name),
    length: seats.length > 2 ? seats.length : options.length,
    house: options.house,
    turn: null,
    finished: false,
    totals: seats.map(() => 0),
    winners: [],
    rounds: [],
  };
}

function positionOf(keys: readonly number[], key: number | null): number | null {
  return key !== null && keys.includes(key) ? keys.indexOf(key) : null;
}

/** What the holder of a token may see. Without a seat, that is what a breaker sees. */
export function roomView(room: Room, tokenHash: string | null, moment: Moment): RoomView {
  const keys = room.seats.map(({ key }) => key);
  const ownKey = seatWith(room, tokenHash)?.key ?? null;
  const seat = positionOf(keys, ownKey);
  const { result } = room;
  return {
    version: room.version,
    seat,
    match: matchView(room, seat),
    started: room.play !== null,
    matches: room.matches,
    host: positionOf(keys, room.hostKey),
    seats: room.seats.map(({ key, name, computer, left, standIn }) => {
      return { key, name, computer, connected: moment.connected.has(key), left, standIn };
    }),
    options: room.options,
    overdue: isOverdue(room, moment),
    claims: room.claims.map((claim) => {
      return { key: claim.key, player: claim.player, yours: claim.tokenHash === tokenHash };
    }),
    standInRows: room.play?.standInRows ?? [],
    result: result && { record: result.record, seat: positionOf(result.keys, ownKey) },
  };
}
