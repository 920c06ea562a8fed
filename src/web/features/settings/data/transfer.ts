import { isObject } from '../../../../rules/json.ts';
import {
  addRecords,
  allRecords,
  fileWaitingRecords,
  readable,
  withDatabase,
} from '../../../games/archive.ts';
import { decodePlayed } from '../../../games/multiplayer.ts';
import { allSummaries } from '../../../games/summaries.ts';
import { entryNames, writeTogether } from '../../../platform/storage/entry.ts';
import { askToPersist, setAside } from '../../../platform/storage/health.ts';
import { readText, storedKeys, writeText } from '../../../platform/storage/local-storage.ts';
import { type Contents, FILE_MARK } from './file.ts';
import { type LeftOut, mergeRule, planImport } from './merging.ts';

function isFromNewer(record: unknown): boolean {
  const played = decodePlayed(record);
  return !played.ok && played.error === 'newer';
}

/** Whatever could not be read, exactly as it is stored. */
export async function setAsideData(
  except: ReadonlySet<string> = new Set(),
): Promise<Record<string, unknown>> {
  const read = async (key: string): Promise<[string, unknown]> => [
    key,
    readText(key) ?? (await withDatabase((db) => db.get('records', key.replace('records/', '')))),
  ];
  const keys = [...setAside.peek().keys()].filter((key) => !except.has(key));
  return Object.fromEntries(await Promise.all(keys.map(read)));
}

export async function exportData(): Promise<object> {
  const stored = await allRecords();
  const isRead = new Set((await readable(stored)).map(({ record }) => record.id));
  const records = stored.filter((record) => isRead.has(record.id) || isFromNewer(record));
  const entries = entryNames('').flatMap((name) => {
    const entry = mergeRule(name)?.entry;
    const data = entry?.encoded();
    return entry && isObject(data) ? [{ name, data, format: entry.format }] : [];
  });
  const later = entries.filter(({ format }) => format > 1);
  const aside = await setAsideData(new Set(records.map(({ id }) => `records/${id}`)));
  return {
    ...FILE_MARK,
    exportedAt: new Date().toISOString(),
    records,
    entries: Object.fromEntries(entries.map(({ name, data }) => [name, data])),
    ...(later.length > 0 && {
      formats: Object.fromEntries(later.map(({ name, format }) => [name, format])),
    }),
    ...(Object.keys(aside).length > 0 && { setAside: aside }),
  };
}

export interface Imported extends Pick<Contents, 'unknown' | 'hasSetAside'> {
  readonly added: number;
  readonly known: number;
  /** How many of the file's games only a newer version can show. */
  readonly newer: number;
  readonly left: readonly LeftOut[];
}

/** Merges a checked file into this browser. Null, with nothing changed, when it cannot be stored. */
export async function importData(contents: Contents): Promise<Imported | null> {
  const { games, newer, unknown, hasSetAside } = contents;
  await fileWaitingRecords();
  const gamesHere = await readable(await allRecords());
  const records = [...games.map(({ record }) => record), ...newer];
  const done: { left: readonly LeftOut[]; undo: (() => void) | null } = { left: [], undo: null };
  const added = await addRecords(records, () => {
    const { changes, left } = planImport(contents, gamesHere);
    Object.assign(done, { left, undo: writeTogether(changes) });
    return done.undo !== null;
  });
  if (added === null) {
    done.undo?.();
    return null;
  }
  askToPersist({ tending: true });
  // Now, while the player expects a wait, and not when statistics are next opened.
  await allSummaries();
  const { left } = done;
  const known = records.length - added - left.filter(({ what }) => what === 'other-ending').length;
  return { added, known, newer: newer.length, left, unknown, hasSetAside };
}

export async function eraseEverything(): Promise<void> {
  for (const key of storedKeys()) writeText(key, null);
  await import('../../../platform/storage/database.ts')
    .then(({ eraseDatabase }) => eraseDatabase())
    .catch(() => undefined);
}
