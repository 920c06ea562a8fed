import { setTimeout as sleep } from 'node:timers/promises';
import type { Table } from './table.ts';

const AT_ONCE = 32;

/** Does a job for each table, a few at a time. */
export async function forEachTable(
  tables: readonly Table[],
  job: (table: Table, index: number) => Promise<void>,
): Promise<void> {
  const waiting = tables.entries();
  const work = async (): Promise<void> => {
    for (const [index, table] of waiting) await job(table, index);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

/**
 * Plays moves at a fixed rate, whether or not the server keeps up, and gives each one's delay in
 * milliseconds. A delay counts from when the move was due, so a stall cannot hide the moves behind it.
 */
export async function playAtRate(
  tables: readonly Table[],
  rate: number,
  seconds: number,
): Promise<number[]> {
  const delays: number[] = [];
  const latest = new Map<Table, Promise<void>>();
  const start = performance.now();
  for (let move = 0; move < rate * seconds; move++) {
    const due = start + (move * 1000) / rate;
    while (due > performance.now()) await sleep(1);
    const table = tables[move % tables.length];
    if (!table) continue;
    const played = (latest.get(table) ?? Promise.resolve()).then(async () => {
      await table.moveAndReachAll();
      delays.push(performance.now() - due);
    });
    // A failure is thrown below, once every move has been sent.
    played.catch(() => undefined);
    latest.set(table, played);
  }
  await Promise.all(latest.values());
  return delays;
}
