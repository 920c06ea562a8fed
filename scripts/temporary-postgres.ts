import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';

/** Debian keeps the server's programs off the path. */
const DEBIAN_FOLDER = '/usr/lib/postgresql';

function findPrograms(): string | undefined {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER).sort().reverse() : [];
  return [
    ...versions.map((version) => join(DEBIAN_FOLDER, version, 'bin')),
    ...(process.env.PATH ?? '').split(delimiter),
  ].find((folder) => ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))));
}

const programs = findPrograms();

/** With `REQUIRE_POSTGRES` set, the tests that need it fail without it instead of being skipped. */
export const usesPostgres = programs !== undefined || Boolean(process.env.REQUIRE_POSTGRES);

export interface TemporaryPostgres {
  /** Makes an empty database, and gives its address. */
  readonly newDatabase: () => Promise<string>;
  /** Ends the server with no chance to tidy up. */
  readonly crash: () => Promise<void>;
  readonly restart: () => Promise<void>;
  /** Ends the server and deletes its data. */
  readonly stop: () => Promise<void>;
}

export async function runSql(url: string, text: string): Promise<unknown[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query<object>(text).finally(() => client.end())).rows;
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** PostgreSQL refuses to run as root. */
function account(): { uid: number; gid: number } | undefined {
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'postgres']));
  return process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
}

/** A server of its own on loopback, with the default settings for durability. */
export async function startPostgres(): Promise<TemporaryPostgres> {
  if (programs === undefined) throw new Error('PostgreSQL is not installed.');
  const folder = mkdtempSync(join(tmpdir(), 'codebreaker-postgres-'));
  const owner = account();
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const run = async (program: string, ...options: string[]): Promise<void> => {
    const settings = { cwd: folder, env: { ...process.env, LC_ALL: 'C' }, ...owner };
    await promisify(execFile)(join(programs, program), ['-D', 'data', ...options], settings);
  };
  await run('initdb', '--no-sync', '--auth=trust', '--username=postgres', '--encoding=UTF8');
  const port = await freePort();
  const listening = `-p ${port} -h 127.0.0.1 -k ${folder}`;
  const restart = (): Promise<void> => run('pg_ctl', '-l', 'log', '-o', listening, 'start');
  const crash = (): Promise<void> => run('pg_ctl', '-m', 'immediate', 'stop');
  const urlOf = (name: string): string => `postgres://postgres@127.0.0.1:${port}/${name}`;
  let databases = 0;
  await restart();
  return {
    async newDatabase() {
      const name = `rooms_${++databases}`;
      await runSql(urlOf('postgres'), `create database ${name}`);
      return urlOf(name);
    },
    crash,
    restart,
    async stop() {
      if (existsSync(join(folder, 'data', 'postmaster.pid'))) await crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
