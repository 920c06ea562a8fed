import { isObject } from '../../rules/json.ts';
import { type Race, type RaceError, stageOf } from '../../rules/race/race.ts';
import { type RaceRecord, readRace } from '../../rules/race/record.ts';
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
import { type Match, turnOf } from '../../rules/table/match.ts';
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

export function isFinished(played: Played): boolean {
  if ('race' in played) return stageOf(played.race) === 'finished';
  return 'game' in played ? played.game.status !== 'playing' : turnOf(played.match) === null;
}

/** A later release may add formats, modes and boards. */
const NEWER: readonly RaceError['code'][] = ['newer-format', 'unknown-mode', 'unknown-board'];

export function decodePlayed(data: unknown): Result<Played, Fault> {
  const fault = ({ code }: RaceError): Result<never, Fault> => {
    const hasNoMode = code === 'unknown-mode' && !(isObject(data) && typeof data.mode === 'string');
    return refuse(NEWER.includes(code) && !hasNoMode ? 'newer' : 'damaged');
  };
  if (isObject(data) && data.mode === 'race') {
    const race = readRace(data);
    if (!race.ok) return fault(race.error);
    const record = data as PlayedRace['record'];
    return typeof data.id === 'string' ? ok({ record, race: race.value }) : refuse('damaged');
  }
  const read = readRecord(data);
  if (!read.ok) return fault(read.error);
  if (read.value.id === undefined) return refuse('damaged');
  const record = read.value as Identified<GameRecord>;
  if (record.mode === 'solo') {
    const game = replaySolo(record);
    return game.ok ? ok({ record, game: game.value }) : fault(game.error);
  }
  const match = replayTable(record);
  return match.ok ? ok({ record, match: match.value }) : fault(match.error);
}

/** A finished game as the archive holds it. One from a newer version is kept unread. */
export interface Archived {
  readonly id: string;
}

export function decodeArchived(data: unknown): Result<Archived, Fault> {
  const played = decodePlayed(data);
  if (played.ok) return ok(played.value.record);
  const isKept = played.error === 'newer' && isObject(data) && typeof data.id === 'string';
  return isKept ? ok(data as unknown as Archived) : played;
}

export function startNotes(): { id: string; startedAt: string; localDate: string } {
  const now = new Date();
  return { id: randomId(), startedAt: now.toISOString(), localDate: localDate(now) };
}
