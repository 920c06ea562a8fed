// `npm run bench` runs every suite; `npm run bench -- SUITE [OPTIONS]` runs one.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const here = fileURLToPath(new URL('.', import.meta.url));
const entryOf = (suite: string): string => join(here, suite, 'run.ts');
const suites = readdirSync(here).filter((name) => existsSync(entryOf(name)));
const [chosen, ...options] = process.argv.slice(2);

if (chosen !== undefined && !suites.includes(chosen)) {
  console.error(`There is no suite "${chosen}". The suites are: ${suites.join(', ')}.`);
  process.exit(2);
}
console.log(
  `${cpus().length} × ${cpus()[0]?.model ?? 'unknown processor'}, Node ${process.version}`,
);
for (const suite of chosen === undefined ? suites : [chosen]) {
  console.log(`\n== ${suite}`);
  const args = [...process.execArgv, entryOf(suite), ...options];
  if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
