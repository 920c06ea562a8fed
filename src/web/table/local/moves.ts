// Every change to the match on this device. Each starts from what is stored, and does nothing if
// another tab has moved on since the screen that asked for it was drawn.
import type { Clue } from '../../../rules/clue.ts';
import { ok, unwrap, type Result } from '../../../rules/result.ts';
import type { Row } from '../../../rules/row.ts';
import { setupOf, startMatch, type MatchSetup } from '../../../rules/table/match.ts';
import { playTable } from '../../../rules/table/play.ts';
import { turnOf } from '../../../rules/table/turn.ts';
import { startNotes, type PlayedTable } from '../../storage/played.ts';
import { saveSitting, sitting, type Sitting, type Stage } from './sitting.ts';

/** The choices of a match on one device that the rules know nothing of. */
export interface TableOptions {
  readonly makerScores: boolean;
}

export function optionsOf({ record }: PlayedTable): TableOptions {
  return { makerScores: record.makerScores === true };
}

function isCurrent(shown: Sitting): boolean {
  const stored = sitting.read();
  if (JSON.stringify(stored?.record) === JSON.stringify(shown.record)) return true;
  sitting.write(stored);
  return false;
}

export function setStage(shown: Sitting, stage: Stage): void {
  if (isCurrent(shown)) saveSitting(shown.match, shown.record, stage);
}

/** Plays a row for whoever's turn it is, as a secret or a guess. */
export function playRow(shown: Sitting, row: Row, clue?: Clue): Result<unknown> {
  const turn = turnOf(shown.match);
  if (!turn || !isCurrent(shown)) return ok(null);
  const next = playTable(shown.match, { type: turn.type, seat: turn.seat, row, clue });
  if (!next.ok) return next;
  const endsRound = turnOf(next.value)?.type !== 'guess';
  const stage = turn.type === 'secret' ? { covered: true } : { showingScores: endsRound };
  saveSitting(next.value, shown.record, stage);
  return next;
}

/** Starts a match in which the player at index `first` makes first; the seat order is kept. */
export function beginMatch(setup: MatchSetup, options: TableOptions, first: number): void {
  const rotate = <Item>(seats: readonly Item[]): Item[] => [
    ...seats.slice(first),
    ...seats.slice(0, first),
  ];
  const match = unwrap(startMatch({ ...setup, players: rotate(setup.players) }));
  saveSitting(match, { ...startNotes(), ...(options.makerScores && { makerScores: true }) }, {});
}

/** The same people again, with the next seat making first. */
export function beginRematch(played: PlayedTable, house = played.match.house): void {
  beginMatch({ ...setupOf(played.match), house }, optionsOf(played), 1);
}
