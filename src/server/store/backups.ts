// A backup is gzipped JSON, a room a line. Rooms are independent, so it can be written a page at a
// time while play goes on, and it restores into either database.
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, open, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { conditionOf } from './inspection.ts';
import { problemOf, StoreProblem } from './problems.ts';
import { MIGRATIONS, type RoomRow } from './schema.ts';
import type { Store } from './store.ts';
import * as v from 'valibot';

const DAY_MS = 86_400_000;
const BACKUP_NAME = /^rooms-\d{4}-\d\d-\d\d\.jsonl\.gz$/;
const ROWS_PER_INSERT = 100;

const HEADER = v.object({ backup: v.literal('codebreaker'), schema: v.number() });
const time = v.optional(v.nullable(v.number()));
const ROW = v.pipe(
  v.object({
    code: v.string(),
    version: v.number(),
    opener: v.string(),
    active_at: v.number(),
    due_at: time,
    /** What `due_at` was up to schema 2. */
    computer_since: time,
    state: v.string(),
  }),
  v.transform(({ computer_since, due_at, ...row }) => ({
    ...row,
    due_at: due_at ?? computer_since ?? null,
  })),
);

async function* linesOf(store: Store): AsyncGenerator<string> {
  yield `${JSON.stringify({ backup: 'codebreaker', schema: MIGRATIONS.length })}\n`;
  let rows = await store.rowsAfter('');
  for (let last = rows.at(-1); last; last = rows.at(-1)) {
    yield rows.map((row) => `${JSON.stringify(row)}\n`).join('');
    rows = await store.rowsAfter(last.code);
  }
}

/** The file gets its name only once it is whole and on disk. */
async function writeBackup(store: Store, file: string): Promise<void> {
  const draft = `${file}.${process.pid}.part`;
  try {
    await pipeline(linesOf(store), createGzip(), createWriteStream(draft, { mode: 0o600 }));
    const written = await open(draft, 'r+');
    await written.sync().finally(() => written.close());
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}

/** Writes the day's backup unless it exists or there is no room, and keeps the latest `keep`. */
export async function backUpDaily(
  store: Store,
  folder: string,
  keep: number,
  now: number,
): Promise<string | null> {
  const nameAt = (time: number): string =>
    `rooms-${new Date(time).toISOString().slice(0, 10)}.jsonl.gz`;
  const names = await readdir(folder).catch((): string[] => []);
  if (names.includes(nameAt(now)) || (await store.rowsAfter('')).length === 0) return null;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await writeBackup(store, join(folder, nameAt(now)));
  // An earlier one may hold the last good copy of a room.
  if (store.damage) return nameAt(now);
  const earlier = names.filter((name) => BACKUP_NAME.test(name)).sort();
  const abandoned = names.filter(
    (name) => /^rooms-.*\.part$/.test(name) && name < nameAt(now - DAY_MS),
  );
  for (const name of [...[...earlier, nameAt(now)].slice(0, -keep), ...abandoned]) {
    await rm(join(folder, name), { force: true });
  }
  return nameAt(now);
}

async function* rowsIn(file: string): AsyncGenerator<RoomRow> {
  const input = createGunzip();
  const source = createReadStream(file).on('error', (error) => input.destroy(error));
  let hasHeader = false;
  try {
    for await (const line of createInterface({ input: source.pipe(input) })) {
      const value: unknown = JSON.parse(line);
      if (hasHeader) yield v.parse(ROW, value);
      else if (v.parse(HEADER, value).schema > MIGRATIONS.length) throw new StoreProblem('newer');
      hasHeader = true;
    }
    if (!hasHeader) throw new StoreProblem('bad-backup');
  } catch (error) {
    throw error instanceof StoreProblem ? error : new StoreProblem('bad-backup', error);
  } finally {
    source.destroy();
  }
}

export interface Restored {
  readonly restored: number;
  /** How many were there already. Such a room is at least as new, and stays. */
  readonly kept: number;
  /** The codes of the rooms that the backup holds damaged, which are left out. */
  readonly damaged: readonly string[];
}

/** Adds a backup's rooms to a store. If the store fails halfway, a second run adds the rest. */
export async function restoreBackup(store: Store, file: string, now: number): Promise<Restored> {
  if (store.damage) throw store.damage;
  // Read through first, so that a file that is cut short or too new changes nothing.
  const damaged = new Set<string>();
  for await (const row of rowsIn(file)) {
    const condition = conditionOf(row);
    if (condition === 'newer') throw new StoreProblem('newer');
    if (condition === 'damaged') damaged.add(row.code);
  }
  let [whole, restored] = [0, 0];
  const page: RoomRow[] = [];
  async function addPage(): Promise<void> {
    whole += page.length;
    restored += await store.addRows(page.splice(0)).catch((error: unknown) => {
      throw problemOf(error, store.peers ? 'unreachable' : 'unusable');
    });
  }
  for await (const row of rowsIn(file)) {
    // Counted as active now, or the rooms of an old backup would expire at the next start.
    if (!damaged.has(row.code)) page.push({ ...row, active_at: now });
    if (page.length === ROWS_PER_INSERT) await addPage();
  }
  if (page.length > 0) await addPage();
  return { restored, kept: whole - restored, damaged: [...damaged] };
}
