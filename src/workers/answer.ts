import { JOBS } from './jobs.ts';
import type { Reply, Request } from './protocol.ts';

type AnyJob = (input: unknown, report: (progress: unknown) => void) => unknown;

/** Runs one request inside a thread. */
export async function answer(request: Request, send: (reply: Reply) => void): Promise<void> {
  try {
    const job = JOBS[request.name] as AnyJob;
    const output = await job(request.input, (value) => send({ type: 'progress', value }));
    send({ type: 'done', value: output });
  } catch (error) {
    // Some browsers cannot copy every kind of error to another thread, but all copy a plain one.
    send({ type: 'failed', value: new Error(String(error)) });
  }
}
