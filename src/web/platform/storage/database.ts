import { deleteDB, openDB, type DBSchema, type IDBPDatabase } from 'idb';

/** The fields of a record that name a code which can be tried only once. */
export type OneTry = 'daily' | 'challenge';

interface Schema extends DBSchema {
  /** Finished games by id. Values are checked when read, like anything else that was stored. */
  records: { key: string; value: unknown; indexes: Record<OneTry, string> };
  /** Whatever is worked out from the records, and can be worked out again. */
  cache: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Schema>;

let opening: Promise<Database> | undefined;

export function database(): Promise<Database> {
  const forget = (): void => {
    opening = undefined;
  };
  opening ??= openDB<Schema>('codebreaker', 1, {
    upgrade: (created) => {
      const records = created.createObjectStore('records', { keyPath: 'id' });
      records.createIndex('daily', 'daily');
      records.createIndex('challenge', 'challenge');
      created.createObjectStore('cache');
    },
    // A newer version in another tab must not be kept waiting for its upgrade.
    blocking: (_from, _to, event) => {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  opening.catch(forget);
  return opening;
}

/** Every tab closes its connection when this asks, so it is not kept waiting. */
export function eraseDatabase(): Promise<void> {
  return deleteDB('codebreaker');
}
