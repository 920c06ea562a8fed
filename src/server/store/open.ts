import { Store } from './store.ts';

export interface StorePlace {
  /** Holds the SQLite database, and the backups of either kind. */
  readonly dataFolder: string;
  readonly databaseUrl?: string;
}

/** Loads the one driver that is needed. */
export async function openStore({ dataFolder, databaseUrl }: StorePlace): Promise<Store> {
  return new Store(
    databaseUrl === undefined
      ? await (await import('./sqlite.ts')).connectSqlite(dataFolder)
      : await (await import('./postgres.ts')).connectPostgres(databaseUrl),
  );
}
