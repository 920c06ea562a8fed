import type { Row } from '../row.ts';
import {
  isRoundOver,
  type Match,
  type PublicMatch,
  type PublicRound,
  type TableRow,
  totalsOf,
  type Turn,
  turnOf,
  winnersOf,
} from './match.ts';

export interface TableOutcome {
  readonly finished: boolean;
  /** By seat: rounds won with two players, else points. */
  readonly totals: readonly number[];
  readonly winners: readonly number[];
  readonly rounds: readonly PublicRound[];
}

export interface RoundView extends PublicRound {
  /** Present for the round's maker, and for everyone once the round is over. */
  readonly secret?: Row;
}

export interface MatchView extends PublicMatch, TableOutcome {
  readonly rounds: readonly RoundView[];
  readonly turn: Turn | null;
}

// Fields are picked one by one: whatever a round gains later stays hidden until it is named here.
function publicRound({ maker, solvedBy, rows }: PublicRound): PublicRound {
  return { maker, solvedBy, rows };
}

export function tableOutcome(match: PublicMatch): TableOutcome {
  return {
    finished: turnOf(match) === null,
    totals: totalsOf(match),
    winners: winnersOf(match),
    rounds: match.rounds.map(publicRound),
  };
}

/** What one seat may see of a match. A watcher's seat is null. */
export function seatView(match: Match, seat: number | null): MatchView {
  const { board, players, length, house } = match;
  const rounds = match.rounds.map((round): RoundView => {
    const maySeeSecret = round.maker === seat || isRoundOver(match, round);
    return maySeeSecret ? { ...publicRound(round), secret: round.secret } : publicRound(round);
  });
  return { board, players, length, house, turn: turnOf(match), ...tableOutcome(match), rounds };
}

/** A room's view or any record, so these may hold anything. */
interface Marks {
  readonly standInRows?: unknown;
  readonly standInSecrets?: unknown;
}

const listed = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

/** Marks what a computer played for an absent person, so that it is not credited to them. */
export function markStandIns(view: MatchView, marks: object): MatchView {
  const { standInRows, standInSecrets } = marks as Marks;
  const places = listed(standInRows) as readonly ({ round?: unknown; row?: unknown } | null)[];
  const isMarked = (round: number, row: number): boolean =>
    places.some((place) => place?.round === round && place.row === row);
  const rounds = view.rounds.map((round, index) => ({
    ...round,
    ...(listed(standInSecrets).includes(index) && { standIn: true }),
    rows: round.rows.map((row, at) => (isMarked(index, at) ? { ...row, standIn: true } : row)),
  }));
  return { ...view, rounds };
}

/** Whether a stand-in played this row, or made this round's secret. */
export function isByStandIn(played: TableRow | PublicRound | undefined): boolean {
  return played !== undefined && 'standIn' in played;
}

export function hadStandIn({ rounds }: PublicMatch, seat: number): boolean {
  return rounds.some(
    (round) =>
      (round.maker === seat && isByStandIn(round)) ||
      round.rows.some((row) => row.seat === seat && isByStandIn(row)),
  );
}
