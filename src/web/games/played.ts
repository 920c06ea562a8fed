import { isObject } from '../../rules/json.ts';
import type { Race, RaceError } from '../../rules/race/race.ts';
import type { RaceRecord } from '../../rules/race/record.ts';
import { readRecord } from '../../rules/record/read.ts';
import type {
  GameRecord,
  RecordNotes,
  SoloRecord,
  TableRecord,
} from '../../rules/record/record.ts';
import { replaySolo } from '../../rules/record/replay-solo.ts';
import { ok, refuse, type Result } from '../../rules/result.ts';
import type { SoloGame } from '../../rules/solo.ts';
import type { Match } from '../../rules/table/match.ts';
import { randomId } from '../../system/secure-random.ts';
import { localDate } from '../platform/dates.ts';
import type { Fault } from '../platform/storage/health.ts';

type Identified<Record> = Record & { readonly id: string };

export type StoredRecord = Identified<GameRecord | RaceRecord>;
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

export interface PlayedRace {
  readonly record: Identified<RaceRecord>;
  readonly race: Race;
}

export type Played = PlayedSolo | PlayedTable | PlayedRace;

/** A later release may add formats, modes and boards. */
const NEWER: readonly RaceError['code'][] = ['newer-format', 'unknown-mode', 'unknown-board'];

export function faultOf({ code }: RaceError, data: unknown): Result<never, Fault> {
  const hasNoMode = code === 'unknown-mode' && !(isObject(data) && typeof data.mode === 'string');
  return refuse(NEWER.includes(code) && !hasNoMode ? 'newer' : 'damaged');
}

/** Whether reading it takes the rules of a match or a race, which the first download does not have. */
export function isMultiplayer(data: unknown): boolean {
  return isObject(data) && (data.mode === 'table' || data.mode === 'race');
}

export function decodeSolo(data: unknown): Result<PlayedSolo, Fault> {
  const read = readRecord(data);
  if (!read.ok) return faultOf(read.error, data);
  const { value: record } = read;
  if (record.mode !== 'solo' || record.id === undefined) return refuse('damaged');
  const game = replaySolo(record);
  return game.ok
    ? ok({ record: record as PlayedSolo['record'], game: game.value })
    : faultOf(game.error, data);
}

/** A finished game as the archive holds it. One from a newer version is kept unread. */
export interface Archived {
  readonly id: string;
}

/** A match or a race is replayed only when it is read. */
export function decodeArchived(data: unknown): Result<Archived, Fault> {
  const solo = isMultiplayer(data) ? undefined : decodeSolo(data);
  if (solo?.ok === false && solo.error === 'damaged') return solo;
  return isObject(data) && typeof data.id === 'string'
    ? ok(data as unknown as Archived)
    : refuse(solo ? 'newer' : 'damaged');
}

export function startNotes(): { id: string; startedAt: string; localDate: string } {
  const now = new Date();
  return { id: randomId(), startedAt: now.toISOString(), localDate: localDate(now) };
}
