import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { startPostgres, usesPostgres } from '../../../scripts/temporary-postgres.ts';
import { unwrap } from '../../rules/result.ts';
import { beginMatch, playRow } from '../rooms/play.ts';
import { addSeat, openRoom } from '../rooms/seating.ts';
import { backUpDaily, restoreBackup } from './backups.ts';
import { connectPostgres } from './postgres.ts';
import { migrate, MIGRATIONS } from './schema.ts';
import { connectSqlite } from './sqlite.ts';
import { Store } from './store.ts';

const DAY = 86_400_000;
const NOW = Date.UTC(2030, 0, 10);
const root = mkdtempSync(join(tmpdir(), 'codebreaker-'));
const newFolder = () => mkdtempSync(join(root, 'data-'));
let postgres;

beforeAll(async () => void (postgres = usesPostgres && (await startPostgres())));
afterAll(async () => {
  if (postgres) await postgres.stop();
  rmSync(root, { recursive: true });
});

const lobby = (code, name = 'An') =>
  unwrap(openRoom({ code, salt: 'salt' }, { name, board: 'table', id: code }, NOW));

/** A room that has waited for a computer's guess since `NOW`. */
function inPlay(code) {
  const seated = unwrap(
    addSeat(lobby(code, 'a\0\ud83d’'), { name: 'R', computer: 'casual', tokenHash: null }),
  );
  const secret = { type: 'secret', seat: 0, row: '2487' };
  return unwrap(playRow(unwrap(beginMatch(seated, NOW)), secret, undefined, NOW));
}

// Killing the process cannot show this: only a power cut loses what the system has yet to write.
it('has SQLite flush each commit to disk', async () => {
  const { database } = await connectSqlite(newFolder());
  onTestFinished(() => database.destroy());
  const full = { synchronous: 2 };
  expect((await sql`pragma synchronous`.execute(database)).rows).toMatchObject([full]);
});

describe.for([
  ['SQLite', 'sqlite', newFolder, connectSqlite],
  ['PostgreSQL', 'postgres', () => postgres.newDatabase(), connectPostgres],
])('on %s', ([, engine, newPlace, connect]) => {
  const test = it.skipIf(engine === 'postgres' && !usesPostgres);

  async function open(place) {
    const connection = await connect(place ?? (await newPlace()));
    const store = new Store(connection);
    let closing;
    const close = () => (closing ??= store.close());
    onTestFinished(close);
    return { store, close, database: connection.database };
  }

  async function filled(count) {
    const { store } = await open();
    const rooms = Array.from({ length: count }, (_, index) => inPlay(`ROOM${index}`));
    await Promise.all(rooms.map((room) => store.insert(room, room.code, NOW)));
    return store;
  }

  test('gives a room back as it was, also after reopening', async () => {
    const place = await newPlace();
    const first = await open(place);
    expect(await first.store.insert(inPlay('A'), 'opener', NOW)).toBe(true);
    await first.close();
    const { store } = await open(place);
    expect(await store.read('A')).toEqual(inPlay('A'));
    expect(await store.openedBy('opener')).toEqual(inPlay('A'));
    expect(await store.read('B')).toBeUndefined();
  });

  test('uses a code and an opener once', async () => {
    const store = await filled(1);
    expect(await store.insert(lobby('ROOM0'), 'other', NOW)).toBe(false);
    expect(await store.insert(lobby('OTHER'), 'ROOM0', NOW)).toBe(false);
    expect(await store.read('ROOM0')).toEqual(inPlay('ROOM0'));
  });

  test('stores exactly one of the successors of a version', async () => {
    const store = await filled(1);
    const rivals = ['A', 'B', 'C', 'D', 'E'].map((name) => ({
      ...lobby('ROOM0', name),
      version: 2,
    }));
    const stored = await Promise.all(rivals.map((room) => store.replace(room, NOW)));
    expect(stored.filter(Boolean)).toHaveLength(1);
    expect(await store.replace({ ...rivals[0], version: 4 }, NOW)).toBe(false);
    expect(await store.read('ROOM0')).toEqual(rivals[stored.indexOf(true)]);
  });

  test('lists the rooms that wait for a computer, past one that is damaged', async () => {
    const { store, database } = await open();
    for (const room of [inPlay('A'), lobby('B'), inPlay('C')])
      await store.insert(room, room.code, NOW);
    await sql`update rooms set state = 'secret 2487' where code = 'A'`.execute(database);
    expect(await store.awaitingComputer(NOW - 1)).toEqual([]);
    expect(await store.awaitingComputer(NOW)).toEqual([inPlay('C')]);
    await expect(store.read('A')).rejects.toMatchObject({ message: 'damaged', cause: undefined });
  });

  test('expires only the rooms that have not changed', async () => {
    const store = await filled(2);
    await store.replace({ ...lobby('ROOM1'), version: 2 }, NOW + DAY);
    expect(await store.expire(NOW)).toEqual([]);
    expect(await store.expire(NOW + DAY)).toEqual(['ROOM0']);
    expect((await store.rowsAfter('')).map(({ code }) => code)).toEqual(['ROOM1']);
  });

  test('migrates whole or not at all, and refuses a newer database', async () => {
    const place = await newPlace();
    const { store, database, close } = await open(place);
    await store.insert(lobby('A'), 'A', NOW);
    const addColumn = (next) => sql`alter table rooms add column note text`.execute(next);
    const failing = [...MIGRATIONS, addColumn, () => Promise.reject(new Error('interrupted'))];
    await expect(migrate(database, engine, failing)).rejects.toThrow('interrupted');
    await migrate(database, engine, [...MIGRATIONS, addColumn]);
    expect(await store.rowsAfter('')).toMatchObject([{ code: 'A', note: null }]);
    await close();
    await expect(connect(place)).rejects.toMatchObject({ reason: 'newer' });
  });

  test('refuses a room stored in a newer format', async () => {
    const { store, database } = await open();
    await store.insert(lobby('A'), 'A', NOW);
    await sql`update rooms set state = replace(state, '{"format":1', '{"format":2')`.execute(
      database,
    );
    await expect(store.read('A')).rejects.toMatchObject({ reason: 'newer' });
  });

  test('restores every room of a backup, and never over one that is there', async () => {
    const [source, folder] = [await filled(450), newFolder()];
    const file = join(folder, await backUpDaily(source, folder, 7, NOW));
    const { store } = await open();
    await store.insert(lobby('ROOM7'), 'ROOM7', NOW);
    expect(await restoreBackup(store, file, NOW + 99 * DAY)).toEqual({ restored: 449, kept: 1 });
    expect(await store.read('ROOM7')).toEqual(lobby('ROOM7'));
    expect(await store.read('ROOM449')).toEqual(inPlay('ROOM449'));
    expect(await store.expire(NOW + 98 * DAY)).toEqual(['ROOM7']);
  });

  test('exchanges backups with SQLite', async () => {
    const sqlite = new Store(await connectSqlite(newFolder()));
    onTestFinished(() => sqlite.close());
    const { store } = await open();
    for (const [from, to] of [
      [await filled(1), sqlite],
      [sqlite, store],
    ]) {
      const folder = newFolder();
      await restoreBackup(to, join(folder, await backUpDaily(from, folder, 1, NOW)), NOW);
    }
    expect(await store.read('ROOM0')).toEqual(inPlay('ROOM0'));
  });

  test('makes one backup a day, keeps the latest, and none of an empty store', async () => {
    const [store, folder] = [await filled(1), newFolder()];
    expect(await backUpDaily((await open()).store, folder, 2, NOW)).toBeNull();
    writeFileSync(join(folder, 'notes.txt'), '');
    for (const day of [0, 1, 2]) await backUpDaily(store, folder, 2, NOW + day * DAY);
    expect(await backUpDaily(store, folder, 2, NOW + 2.5 * DAY)).toBeNull();
    expect(readdirSync(folder)).toEqual([
      'notes.txt',
      'rooms-2030-01-11.jsonl.gz',
      'rooms-2030-01-12.jsonl.gz',
    ]);
  });

  test('restores nothing from a file that is cut short, foreign, missing or newer', async () => {
    const [source, folder] = [await filled(450), newFolder()];
    const whole = readFileSync(join(folder, await backUpDaily(source, folder, 7, NOW)));
    const { store } = await open();
    const cases = [
      [whole.subarray(0, -20), 'bad-backup'],
      ['plain text', 'bad-backup'],
      [gzipSync('{"other":1}\n'), 'bad-backup'],
      [gzipSync(''), 'bad-backup'],
      [null, 'bad-backup'],
      [gzipSync('{"backup":"codebreaker","schema":99}\n'), 'newer'],
    ];
    for (const [index, [content, reason]] of cases.entries()) {
      const file = join(folder, String(index));
      if (content !== null) writeFileSync(file, content);
      await expect(restoreBackup(store, file, NOW), `case ${index}`).rejects.toMatchObject({
        reason,
      });
    }
    expect(await store.rowsAfter('')).toEqual([]);
  });
});
