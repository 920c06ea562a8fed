// Each field of a view is named here, so nothing that a room gains later is sent by accident.
import type { PastView, ResultView, RoomView } from '../../protocol/view.ts';
import { BOARDS } from '../../rules/board.ts';
import { seatView, type MatchView } from '../../rules/table/view.ts';
import { codeOf } from './claims.ts';
import { awaitedVoters } from './play.ts';
import { hasWaited, isGone, isOverdue, type KeptResult, type Moment, type Room } from './room.ts';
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

/** Differs whenever time alone has changed a room's views. */
export function lapsedWaits(room: Room, moment: Omit<Moment, 'connected'>): string {
  const claims = room.claims.map(({ askedAt }) => hasWaited(askedAt, moment));
  return [isOverdue(room, moment), awaitedVoters(room, moment).length, ...claims].join();
}

/** What the holder of a token may see. Without a seat, that is what a breaker sees. */
export function roomView(room: Room, tokenHash: string | null, moment: Moment): RoomView {
  const keys = room.seats.map(({ key }) => key);
  const ownKey = seatWith(room, tokenHash)?.key ?? null;
  const seat = positionOf(keys, ownKey);
  const [result, endVote] = [room.results.at(-1), room.play?.endVote];
  return {
    version: room.version,
    seat,
    match: matchView(room, seat),
    started: room.play !== null,
    matches: room.matches,
    host: positionOf(keys, room.hostKey),
    seats: room.seats.map((seat) => {
      const { key, name, computer, left, standIn } = seat;
      const connected = moment.connected.has(key);
      return { key, name, computer, connected, left, standIn, gone: isGone(seat, moment) };
    }),
    options: room.options,
    overdue: isOverdue(room, moment),
    claims: room.claims.map((claim) => ({
      key: claim.key,
      player: claim.player,
      yours: claim.tokenHash === tokenHash,
      code: codeOf(room, claim),
      overdue: hasWaited(claim.askedAt, moment),
    })),
    handovers: room.handovers,
    endVote: endVote ? { agreed: endVote.agreed, awaited: awaitedVoters(room, moment) } : null,
    standInRows: room.play?.standInRows ?? [],
    standInSecrets: room.play?.standInSecrets ?? [],
    result: result ? resultView(result, ownKey) : null,
    missedResults: room.results
      .slice(0, -1)
      .filter(({ unseenBy }) => ownKey !== null && unseenBy.includes(ownKey)).length,
  };
}
