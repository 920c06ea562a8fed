import { PassThrough, Readable, Writable } from 'node:stream';
import { run } from './program.ts';

function sink(properties) {
  const stream = new Writable({
    write(chunk, _, done) {
      stream.text += chunk;
      done();
    },
  });
  return Object.assign(stream, { text: '' }, properties);
}

/** Runs the command in this process. `input` is text, bytes, or an iterable of chunks. */
export async function codebreaker(args, { input = '', env = {}, terminal = false } = {}) {
  const screen = terminal ? { isTTY: true, columns: 80 } : {};
  const isWhole = typeof input === 'string' || Buffer.isBuffer(input);
  const stdin = isWhole ? new PassThrough().end(input) : Readable.from(input);
  const host = {
    stdin: Object.assign(stdin, screen),
    stdout: sink(screen),
    stderr: sink(screen),
    env: { LANG: 'en_GB.UTF-8', ...env },
  };
  const status = await run(typeof args === 'string' ? args.split(' ') : args, host);
  return { status, stdout: host.stdout.text, stderr: host.stderr.text };
}

/** The message of a run that failed as bad input must: status 2, and one line on standard error. */
export function messageOf(result) {
  const message = /^codebreaker: (.+)\n$/.exec(result.stderr)?.[1];
  if (result.status === 2 && result.stdout === '' && message) return message;
  throw new Error(`Not a refusal of bad input: ${JSON.stringify(result)}`);
}

/** A control other than the line end, or a character that reorders text. */
export const UNSAFE = /(?!\n)[\p{Cc}\p{Bidi_Control}\p{Zl}]/u;
