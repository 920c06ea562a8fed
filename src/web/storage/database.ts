import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

interface Schema extends DBSchema {
  /** Finished games by id. Values are checked when read, like anything else that was stored. */
  records: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Schema>;

let opening: Promise<Database> | undefined;

export function database(): Promise<Database> {
  const forget = (): void => {
    opening = undefined;
  };
  opening ??= openDB<Schema>('codebreaker', 1, {
    upgrade: (created) => created.createObjectStore('records', { keyPath: 'id' }),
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
