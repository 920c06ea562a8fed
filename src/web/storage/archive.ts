// Finished games. Each is first written to localStorage, which is instant and so survives a closing
// tab, and is then filed in IndexedDB, which has the room for a lifetime of them.
import { ok } from '../../rules/result.ts';
import type { Database, OneTry } from './database.ts';
import { entry, entryNames, type Entry } from './entry.ts';
import { isArchiveUnread, reportSetAside } from './health.ts';
import { decodePlayed, type Played, type StoredRecord } from './played.ts';

const WAITING = 'finished.';

function waiting(id: string): Entry<StoredRecord> {
  return entry<StoredRecord>(WAITING + id, {
    decode: (data) => {
      const played = decodePlayed(data);
      return played.ok ? ok(played.value.record) : played;
    },
  });
}

/** Null when the database is blocked, full or from a newer version. */
export async function withDatabase<Value>(
  use: (db: Database) => Promise<Value>,
): Promise<Value | null> {
  try {
    const { database } = await import('./database.ts');
    return await use(await database());
  } catch (error) {
    if (error instanceof DOMException && error.name === 'VersionError') {
      reportSetAside('records', 'newer');
    }
    return null;
  }
}

export function keepRecord(record: StoredRecord): void {
  waiting(record.id).write(record);
  void fileWaitingRecords();
}

/** A record that cannot be filed now stays in localStorage, and is tried again on the next visit. */
export async function fileWaitingRecords(): Promise<void> {
  for (const id of entryNames(WAITING)) {
    const record = waiting(id).read();
    if (!record) continue;
    await withDatabase(async (db) => {
      const transaction = db.transaction('records', 'readwrite', { durability: 'strict' });
      const add = async (): Promise<unknown> =>
        (await transaction.store.getKey(id)) ?? transaction.store.add(record);
      await Promise.all([add(), transaction.done]);
      waiting(id).write(null);
    });
  }
}

export function readable(stored: readonly unknown[]): Played[] {
  return stored.flatMap((data) => {
    const played = decodePlayed(data);
    if (played.ok) return [played.value];
    reportSetAside(`records/${String((data as { id: unknown }).id)}`, played.error);
    return [];
  });
}

/** The games still waiting for the database. Read them first: one filed meanwhile is then not missed. */
export function unfiledGames(): Played[] {
  return readable(entryNames(WAITING).flatMap((id) => waiting(id).read() ?? []));
}

/** Records from the database and those still waiting for it. `query` must agree with `matches`. */
async function gather(
  query: (db: Database) => Promise<unknown[]>,
  matches: (record: StoredRecord) => boolean,
): Promise<Played[]> {
  const unfiled = unfiledGames().filter(({ record }) => matches(record));
  const stored = await withDatabase(query);
  isArchiveUnread.value = stored === null;
  const filed = readable(stored ?? []);
  const isNew = ({ record }: Played): boolean =>
    !filed.some((other) => other.record.id === record.id);
  return [...filed, ...unfiled.filter(isNew)];
}

export async function findRecord(id: string): Promise<Played | null> {
  const [found] = await gather(
    (db) => db.getAll('records', id),
    (record) => record.id === id,
  );
  return found ?? null;
}

export function allRecords(): Promise<Played[]> {
  return gather(
    (db) => db.getAll('records'),
    () => true,
  );
}

/** The games of one daily code or challenge, or without a `name` of all of that kind. */
export function triesOf(kind: OneTry, name?: string): Promise<Played[]> {
  return gather(
    (db) => db.getAllFromIndex('records', kind, name),
    (record) => (name === undefined ? kind in record : record[kind] === name),
  );
}
