export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  /** The most that the value should be. */
  readonly limit?: number;
}

/** Prints a measured figure beside its target. A miss is reported, and does not stop the run. */
export function report({ name, value, unit, limit }: Figure): void {
  const measured = `${value.toFixed(value < 10 ? 2 : Number(value < 100))} ${unit}`;
  const verdict =
    limit === undefined ? '' : `${value <= limit ? 'within' : 'OVER'} ${limit} ${unit}`;
  console.log(`${name.padEnd(64)} ${measured.padStart(10)}  ${verdict}`);
}

export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((one, other) => one - other);
  return sorted[Math.max(0, Math.ceil(sorted.length * share) - 1)] ?? NaN;
}

/** The processor time that some work takes. */
export function milliseconds(work: () => unknown): number {
  const usage = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(usage);
  return (user + system) / 1000;
}
