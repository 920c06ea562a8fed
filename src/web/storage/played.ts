import { readRecord } from '../../rules/record/read.ts';
import type {
  GameRecord,
  RecordNotes,
  SoloRecord,
  TableRecord,
} from '../../rules/record/record.ts';
import { replaySolo, replayTable } from '../../rules/record/replay.ts';
import { ok, refuse, type Result } from '../../rules/result.ts';
import type { SoloGame } from '../../rules/solo.ts';
import type { Match } from '../../rules/table/match.ts';
import { randomId } from '../../system/secure-random.ts';
import type { Fault } from './health.ts';

type Identified<Record> = Record & { readonly id: string };

export type StoredRecord = Identified<GameRecord>;
export type StoredNotes = Identified<RecordNotes>;

/** A stored record, with the state that replaying it gives. */
export interface PlayedSolo {
  readonly record: Identified<SoloRecord>;
  readonly game: SoloGame;
}

export interface PlayedTable {
  readonly record: Identified<TableRecord>;
  readonly match: Match;
}

export function decodePlayed(data: unknown): Result<PlayedSolo | PlayedTable, Fault> {
  const read = readRecord(data);
  if (!read.ok) return refuse(read.error.code === 'newer-format' ? 'newer' : 'damaged');
  if (read.value.id === undefined) return refuse('damaged');
  const record = read.value as StoredRecord;
  if (record.mode === 'solo') {
    const game = replaySolo(record);
    return game.ok ? ok({ record, game: game.value }) : refuse('damaged');
  }
  const match = replayTable(record);
  return match.ok ? ok({ record, match: match.value }) : refuse('damaged');
}

/** The calendar date on this device, as YYYY-MM-DD. */
export function localDate(now: Date): string {
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}

export function startNotes(): StoredNotes {
  const now = new Date();
  return { id: randomId(), startedAt: now.toISOString(), localDate: localDate(now) };
}
