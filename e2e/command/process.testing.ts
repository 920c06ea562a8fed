import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const BUILT = fileURLToPath(new URL('../../dist/node/cli.js', import.meta.url));

/** Starts the built command as a process, which ends with the test at the latest. */
export function launch(args, script = BUILT, variables = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'codebreaker-'));
  const own = { CODEBREAKER_DATA: folder, CODEBREAKER_DATABASE_URL: undefined, ...variables };
  const env = { ...process.env, LC_ALL: 'C', NO_COLOR: '1', FORCE_COLOR: undefined, ...own };
  const child = spawn(process.execPath, [script, ...args], { env });
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
    rmSync(folder, { recursive: true, force: true });
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  }
  // The command may well stop reading before a test stops writing.
  child.stdin.on('error', () => undefined);
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));

  async function printed(pattern) {
    while (!pattern.test(output.stdout)) {
      const result = await Promise.race([once(child.stdout, 'data'), ended]);
      if ('status' in result) throw new Error(`Ended before ${pattern}: ${JSON.stringify(result)}`);
    }
    return pattern.exec(output.stdout)[0];
  }
  return { child, ended, printed };
}

export const ADDRESS = /http:\/\/\S+(?=\s)/;

/** On Windows one process can only end another outright. */
export const HAS_SIGNALS = process.platform !== 'win32';
