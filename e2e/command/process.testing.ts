import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const BUILT = fileURLToPath(new URL('../../dist/node/cli.js', import.meta.url));

/** Starts the built command as a process, which ends with the test at the latest. */
export function launch(args, script = BUILT) {
  const env = { ...process.env, LC_ALL: 'C', NO_COLOR: '1', FORCE_COLOR: undefined };
  const child = spawn(process.execPath, [script, ...args], { env });
  onTestFinished(() => void child.kill('SIGKILL'));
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
