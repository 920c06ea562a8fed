import { isObject } from '../../rules/record/shape.ts';
import type { TableRow } from '../../rules/table/match.ts';
import type { MatchView } from '../../rules/table/view.ts';
import { t } from '../app/voice.ts';

/** Marks the rows that a computer played for an absent person. `places` may come from any record. */
export function markStandIns(view: MatchView, places: unknown): MatchView {
  if (!Array.isArray(places)) return view;
  const isMarked = (round: number, row: number): boolean =>
    places.some((place) => isObject(place) && place.round === round && place.row === row);
  const rounds = view.rounds.map((round, index) => ({
    ...round,
    rows: round.rows.map((row, at) => (isMarked(index, at) ? { ...row, standIn: true } : row)),
  }));
  return { ...view, rounds };
}

export function isByStandIn(row: TableRow | undefined): boolean {
  return row !== undefined && 'standIn' in row;
}

/** Who played a row in this player's name. */
export function describePlayer(name: string, row: TableRow | undefined): string {
  return isByStandIn(row) ? t('table:computer.standInFor', { name }) : name;
}
