// Finished games. Each is first written to localStorage, which is instant and so survives a closing
// tab, and is then filed in IndexedDB, which has the room for a lifetime of them.
import { ok } from '../../rules/result.ts';
import type { Database } from './database.ts';
import { entry, entryNames, type Entry } from './entry.ts';
import { reportSetAside } from './health.ts';
import { decodePlayed, type PlayedSolo, type PlayedTable, type StoredRecord } from './played.ts';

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
async function withDatabase<Value>(use: (db: Database) => Promise<Value>): Promise<Value | null> {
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

export async function findRecord(id: string): Promise<PlayedSolo | PlayedTable | null> {
  const data = waiting(id).read() ?? (await withDatabase((db) => db.get('records', id)));
  if (!data) return null;
  const played = decodePlayed(data);
  if (!played.ok) reportSetAside(`records/${id}`, played.error);
  return played.ok ? played.value : null;
}
