// The match on this device, and how far the people around it have got with passing it on.
import { isObject } from '../../rules/json.ts';
import { tableRecord } from '../../rules/record/table.ts';
import { ok, refuse } from '../../rules/result.ts';
import type { Row } from '../../rules/row.ts';
import { type Match, type PublicMatch, turnOf } from '../../rules/table/match.ts';
import { entry } from '../platform/storage/entry.ts';
import { t } from '../platform/voice.ts';
import { keepRecord } from './archive.ts';
import { decodePlayed } from './multiplayer.ts';
import type { PlayedTable, StoredNotes } from './played.ts';
import * as v from 'valibot';

/** What must survive a reload, but is no part of the record. */
export interface Stage {
  /** The cover screen is up, after a secret has been set. */
  readonly covered?: boolean;
  /** A round has ended, and its secret and the score sheet are on show. */
  readonly showingScores?: boolean;
  /** A guess that is waiting for the maker's clue. */
  readonly unscored?: Row;
}

export interface SavedMatch extends PlayedTable {
  readonly stage: Stage;
  readonly touchedAt: number;
}

const schema = v.object({
  touchedAt: v.number(),
  stage: v.object({
    covered: v.optional(v.boolean()),
    showingScores: v.optional(v.boolean()),
    unscored: v.optional(v.string()),
  }),
});

export const localMatch = entry<SavedMatch>('match', {
  decode: (data) => {
    if (!isObject(data)) return refuse('damaged');
    const played = decodePlayed(data.record);
    if (!played.ok) return played;
    if (!('match' in played.value) || !v.is(schema, data)) return refuse('damaged');
    return ok({ ...(data as unknown as SavedMatch), ...played.value });
  },
  encode: ({ record, stage, touchedAt }) => ({ record, stage, touchedAt }),
});

export function unfinishedMatch(): SavedMatch | null {
  const current = localMatch.current.value;
  return current && turnOf(current.match) ? current : null;
}

export function saveMatch(match: Match, notes: StoredNotes, stage: Stage): void {
  const isFinished = turnOf(match) === null;
  const finish = isFinished ? { finishedAt: new Date().toISOString() } : {};
  const record = { ...tableRecord(match, { ...notes, ...finish }), id: notes.id };
  if (isFinished) keepRecord(record);
  localMatch.write({ record, match, stage, touchedAt: Date.now() });
}

/** "Table game · Round 2 of 4" */
export function describeMatchProgress(match: PublicMatch): string {
  const round = (turnOf(match)?.round ?? match.length - 1) + 1;
  return `${t('board.table')} · ${t('roundOf', { round, rounds: match.length })}`;
}
