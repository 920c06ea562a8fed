// The export file: `{app, format, exportedAt, records, entries, setAside}`.
import { decodeText } from '../../language/reading/decode.ts';
import { isObject } from '../../rules/record/shape.ts';
import { ok, refuse, type Result } from '../../rules/result.ts';
import { isDate } from '../daily/days.ts';
import type { Fault } from '../storage/health.ts';
import { decodePlayed, isFinished, type StoredRecord } from '../storage/played.ts';
import { portableEntry } from './portable.ts';

export const FILE_MARK = { app: 'codebreaker', format: 1 } as const;
const MEGABYTE_LIMIT = 20;
const UTC_INSTANT = /^\d{4}-\d\d-\d\dT[\d:.]+(Z|\+00:00)$/;

export type FileError =
  | { readonly code: 'too-large'; readonly limit: number }
  | { readonly code: 'unreadable' | 'not-json' | 'foreign' | 'newer' | 'damaged' }
  | { readonly code: 'damaged-game'; readonly game: number }
  | { readonly code: 'damaged-entry'; readonly name: string };

/** A file's contents, all checked. */
export interface Contents {
  readonly records: readonly StoredRecord[];
  readonly entries: ReadonlyMap<string, unknown>;
}

function refuseAs(fault: Fault, damage: FileError): Result<never, FileError> {
  return refuse(fault === 'newer' ? { code: 'newer' } : damage);
}

/** Streaks and the order of games rest on these, so one in another notation must not pass unnoticed. */
function hasReadableDates({ daily, localDate, startedAt, finishedAt }: StoredRecord): boolean {
  return (
    [daily, localDate].every((date) => date === undefined || isDate(date)) &&
    [startedAt, finishedAt].every((instant) => instant === undefined || UTC_INSTANT.test(instant))
  );
}

function checkContents(data: unknown): Result<Contents, FileError> {
  if (!isObject(data) || data.app !== FILE_MARK.app) return refuse({ code: 'foreign' });
  if (typeof data.format === 'number' && data.format > FILE_MARK.format)
    return refuse({ code: 'newer' });
  if (data.format !== FILE_MARK.format || !Array.isArray(data.records) || !isObject(data.entries)) {
    return refuse({ code: 'damaged' });
  }
  const records = [];
  for (const [index, record] of data.records.entries()) {
    const played = decodePlayed(record);
    if (!played.ok || !isFinished(played.value) || !hasReadableDates(played.value.record)) {
      return refuseAs(played.ok ? 'damaged' : played.error, {
        code: 'damaged-game',
        game: index + 1,
      });
    }
    records.push(played.value.record);
  }
  const entries = new Map<string, unknown>();
  for (const [name, value] of Object.entries(data.entries)) {
    const decoded = portableEntry(name)?.entry.decode(value);
    // A later release may remember more things without a new format; they stay in the file.
    if (!decoded) continue;
    if (!decoded.ok)
      return refuseAs(decoded.error, { code: 'damaged-entry', name: name.slice(0, 40) });
    entries.set(name, decoded.value);
  }
  return ok({ records, entries });
}

/** Reads and checks a whole file. It changes nothing. */
export async function readExport(file: Blob): Promise<Result<Contents, FileError>> {
  if (file.size > MEGABYTE_LIMIT * 2 ** 20)
    return refuse({ code: 'too-large', limit: MEGABYTE_LIMIT });
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return refuse({ code: 'unreadable' });
  const text = decodeText(new Uint8Array(bytes));
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return refuse({ code: text.includes(`"${FILE_MARK.app}"`) ? 'not-json' : 'foreign' });
  }
  return checkContents(data);
}
