import pg from 'pg';
import { expect, it, onTestFinished } from 'vitest';
import { startPostgres, usesPostgres } from '../../../scripts/temporary-postgres.ts';
import { eventually } from '../client.testing.ts';
import { openStore } from './open.ts';
import { PostgresPeers } from './postgres-peers.ts';

it.skipIf(!usesPostgres)(
  'notices a line on which no notice arrives, as behind a pooler',
  async () => {
    const postgres = await startPostgres();
    const [databaseUrl, elsewhere] = [await postgres.newDatabase(), await postgres.newDatabase()];
    const store = await openStore({ databaseUrl });
    const pool = new pg.Pool({ connectionString: databaseUrl });
    // Notices do not cross from one database to another.
    const deaf = new PostgresPeers(pool, () => new pg.Client(elsewhere));
    onTestFinished(async () => {
      await Promise.all([store.close(), deaf.close().then(() => pool.end())]);
      await postgres.stop();
    });
    for (let round = 0; round < 5; round++) await Promise.all([store.peers.tend(), deaf.tend()]);
    await eventually(() => expect([store.peers.isDeaf(), deaf.isDeaf()]).toEqual([false, true]));
  },
);
