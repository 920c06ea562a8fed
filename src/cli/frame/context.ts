import type { Readable, Writable } from 'node:stream';
import picocolors from 'picocolors';
import type { Voice } from '../../language/voice.ts';
import { printableJson } from './printable.ts';

/** `fault` is for what is not the user's doing: a bug, or output that cannot be written. */
export const EXIT = { done: 0, contradiction: 1, badInput: 2, fault: 70 } as const;

type Sink = Writable & { readonly isTTY?: boolean; readonly columns?: number };

/** What a command uses of `process`, so that a test can stand in for it. */
export interface Host {
  readonly stdin: Readable & { readonly isTTY?: boolean };
  readonly stdout: Sink;
  readonly stderr: Sink;
  readonly env: Readonly<Record<string, string | undefined>>;
}

export type Paint = ReturnType<typeof picocolors.createColors>;

export interface Output {
  readonly stream: Sink;
  /** A screen on which the cursor can move, and not a pipe, a file or a dumb terminal. */
  readonly isTerminal: boolean;
  /** Styles text, or leaves it plain where colour is unwanted. */
  readonly paint: Paint;
  /** Writes lines as they are: text from a user goes through `printable` first. */
  readonly print: (...lines: readonly string[]) => void;
}

export interface Context {
  readonly host: Host;
  readonly voice: Voice;
  /** With `--json`, standard output takes one `printJson` and nothing else. */
  readonly json: boolean;
  readonly out: Output;
  readonly err: Output;
  readonly printJson: (value: unknown) => void;
  /** The status once the action returns. For bad input, throw `BadInput` instead. */
  exitStatus: number;
}

function wantsColour(isTerminal: boolean, env: Host['env']): boolean {
  if (env.NO_COLOR) return false;
  return env.FORCE_COLOR ? !['0', 'false'].includes(env.FORCE_COLOR) : isTerminal;
}

function makeOutput(stream: Sink, env: Host['env']): Output {
  const isTerminal = stream.isTTY === true && env.TERM !== 'dumb';
  return {
    stream,
    isTerminal,
    paint: picocolors.createColors(wantsColour(isTerminal, env)),
    print: (...lines) => void stream.write(lines.map((line) => `${line}\n`).join('')),
  };
}

export function makeContext(host: Host, voice: Voice, json: boolean): Context {
  const out = makeOutput(host.stdout, host.env);
  return {
    host,
    voice,
    json,
    out,
    err: makeOutput(host.stderr, host.env),
    printJson: (value) => out.print(printableJson(value)),
    exitStatus: EXIT.done,
  };
}
