import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const COMMAND = fileURLToPath(new URL('../dist/node/cli.js', import.meta.url));

export interface ServedBuild {
  readonly url: string;
  readonly pid: number;
  readonly stop: () => Promise<void>;
}

/** Runs the built server on a free loopback port, for tests and benchmarks. */
export async function serveBuild(): Promise<ServedBuild> {
  const home = mkdtempSync(join(tmpdir(), 'codebreaker-'));
  const server = spawn(process.execPath, [COMMAND, 'serve', '--port', '0', '--json'], {
    env: { ...process.env, HOME: home, XDG_DATA_HOME: home, LOCALAPPDATA: home },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(server, 'exit');
  const [announcement] = (await Promise.race([once(server.stdout, 'data'), exited])) as [unknown];
  if (!(announcement instanceof Buffer)) throw new Error('The server did not start. Is it built?');
  const { url } = JSON.parse(announcement.toString()) as { url: string };
  const stop = async (): Promise<void> => {
    server.kill();
    await exited;
    rmSync(home, { recursive: true, force: true });
  };
  return { url: `${url}/`, pid: server.pid ?? 0, stop };
}
