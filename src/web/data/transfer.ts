import { isObject } from '../../rules/record/shape.ts';
import { allSummaries } from '../stats/summaries.ts';
import { allRecords, fileWaitingRecords, withDatabase } from '../storage/archive.ts';
import { entryNames } from '../storage/entry.ts';
import { askToPersist, setAside } from '../storage/health.ts';
import type { StoredRecord } from '../storage/played.ts';
import { readText, shelfKeys, writeText } from '../storage/shelf.ts';
import { FILE_MARK, type Contents } from './file.ts';
import { CLASH, identitiesOf, portableEntry } from './portable.ts';

/** Whatever could not be read, exactly as it is stored. */
export async function setAsideData(): Promise<Record<string, unknown>> {
  const read = async (key: string): Promise<[string, unknown]> => [
    key,
    readText(key) ?? (await withDatabase((db) => db.get('records', key.replace('records/', '')))),
  ];
  return Object.fromEntries(await Promise.all([...setAside.peek().keys()].map(read)));
}

export async function exportData(): Promise<object> {
  const records = (await allRecords()).map(({ record }) => record);
  const entries = entryNames('')
    .map((name) => [name, portableEntry(name)?.entry.encoded()] as const)
    .filter(([, data]) => isObject(data));
  return {
    ...FILE_MARK,
    exportedAt: new Date().toISOString(),
    records,
    entries: Object.fromEntries(entries),
    ...(setAside.peek().size > 0 && { setAside: await setAsideData() }),
  };
}

/** Adds the records that are new, all or none, and answers with their number. */
function addRecords(records: readonly StoredRecord[]): Promise<number | null> {
  return withDatabase(async (db) => {
    const transaction = db.transaction('records', 'readwrite');
    const add = async (): Promise<number> => {
      const ids = new Set(await transaction.store.getAllKeys());
      const fresh = records.filter(({ id }) => !ids.has(id) && ids.add(id));
      await Promise.all(fresh.map((record) => transaction.store.add(record)));
      return fresh.length;
    };
    return (await Promise.all([add(), transaction.done]))[0];
  });
}

export interface Imported {
  readonly added: number;
  readonly known: number;
  /** Unfinished games in the file whose place is taken by another here. */
  readonly clashes: number;
}

/** Merges a checked file into this browser. Null, with nothing changed, when it cannot be stored. */
export async function importData({ records, entries }: Contents): Promise<Imported | null> {
  await fileWaitingRecords();
  const added = await addRecords(records);
  if (added === null) return null;
  const finished = new Set((await allRecords()).flatMap(({ record }) => identitiesOf(record)));
  let clashes = 0;
  // Desks go last: which one to keep depends on which game was kept.
  const names = [...new Set([...entries.keys(), ...entryNames('')])];
  for (const name of names.toSorted(
    (one, other) => +one.startsWith('desk.') - +other.startsWith('desk.'),
  )) {
    const portable = portableEntry(name);
    if (!portable) continue;
    const mine = portable.entry.read();
    const merged = portable.merge(mine, entries.get(name) ?? null, finished);
    if (merged === CLASH) clashes++;
    else if (merged !== mine) portable.entry.write(merged);
  }
  askToPersist();
  // Now, while the player expects a wait, and not when statistics are next opened.
  await allSummaries();
  return { added, known: records.length - added, clashes };
}

export async function eraseEverything(): Promise<void> {
  for (const key of shelfKeys()) writeText(key, null);
  await import('../storage/database.ts')
    .then(({ eraseDatabase }) => eraseDatabase())
    .catch(() => undefined);
}
