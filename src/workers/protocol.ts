import type { Jobs } from './jobs.ts';

export type JobName = keyof Jobs;
export type JobInput<Name extends JobName> = Parameters<Jobs[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<Jobs[Name]>>;

/** What a job passes to its second parameter, if it has one. */
export type JobProgress<Name extends JobName> =
  Parameters<Jobs[Name]> extends [unknown, (progress: infer Progress) => void] ? Progress : never;

export interface Request {
  readonly name: JobName;
  readonly input: unknown;
}

/** A thread answers a request with any number of `progress`, then one `done` or `failed`. */
export interface Reply {
  readonly type: 'progress' | 'done' | 'failed';
  readonly value: unknown;
}

/** A browser's worker or a Node worker thread. */
export interface Thread {
  send(request: Request): void;
  stop(): void;
}

/** Starts a thread. If it cannot load, or dies, that arrives as a `failed` reply. */
export type StartThread = (onReply: (reply: Reply) => void) => Thread;
