import { readRecord } from './read.ts';
import type { RecordError } from './record.ts';
import { replaySolo } from './replay-solo.ts';
import type { Result } from '../result.ts';
import type { SoloGame } from '../solo.ts';
import type { Match } from '../table/match.ts';
import { replayTable } from './table.ts';

/** Checks parsed JSON as a record and plays it through the rules. */
export function replay(value: unknown): Result<SoloGame | Match, RecordError> {
  const record = readRecord(value);
  if (!record.ok) return record;
  return record.value.mode === 'solo' ? replaySolo(record.value) : replayTable(record.value);
}
