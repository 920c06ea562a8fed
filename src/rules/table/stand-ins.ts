// What a computer played for an absent person, so that it is not credited to them.
import type { PublicMatch, PublicRound, TableRow } from './match.ts';
import type { MatchView } from './view.ts';

/** A room's view or any record, so these may hold anything. */
interface Marks {
  readonly standInRows?: unknown;
  readonly standInSecrets?: unknown;
}

const listed = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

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
