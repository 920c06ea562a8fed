import type { StrategySummary } from './types.ts';

/** The number of secrets found with each number of rows. It may have holes. */
export type Tally = (number | undefined)[];

export function addToTally(tally: Tally, rows: number, secrets: number): void {
  tally[rows] = (tally[rows] ?? 0) + secrets;
}

export function summarise(tally: Readonly<Tally>): StrategySummary {
  const counts = [...tally.entries()].flatMap(([rows, count]) => (count ? [{ rows, count }] : []));
  return {
    secrets: counts.reduce((sum, { count }) => sum + count, 0),
    total: counts.reduce((sum, { rows, count }) => sum + rows * count, 0),
    worst: counts.at(-1)?.rows ?? 0,
    histogram: Object.fromEntries(counts.map(({ rows, count }) => [rows, count])),
  };
}
