import type { Failure, JobInput, JobName, JobOutput, JobProgress, Reply, Request } from './jobs.ts';

/** A browser's worker or a Node worker thread. */
interface Thread {
  send(request: Request): void;
  stop(): void;
}

/** Starts a thread. `onLost` hears that it could not load, or has died. */
export type StartThread = (
  onReply: (reply: Reply) => void,
  onLost: (message: string) => void,
) => Thread;

export interface RunOptions<Progress> {
  /** Aborting stops the work at once, and rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

export interface Workers {
  /** How many jobs can run at once. Others wait, in the order they came. */
  readonly threads: number;
  /**
   * A job that breaks down rejects with an error named `WorkerError` if its thread could not start
   * or has died, and `NotSupportedError` if it needs a kernel that this browser cannot run.
   */
  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    options?: RunOptions<JobProgress<Name>>,
  ): Promise<JobOutput<Name>>;
  /** Stops every thread and rejects every unfinished job. A later job starts a thread again. */
  close(): void;
}

/** What a job's caller hears. Unlike a `Reply`, it may fail with any reason. */
interface News {
  readonly type: Reply['type'];
  readonly value: unknown;
}

interface Task {
  readonly request: Request;
  readonly signal: AbortSignal | undefined;
  readonly tell: (news: News) => void;
}

interface Lane {
  thread?: Thread;
  task?: Task;
}

const LOST = 'WorkerError';

function errorOf({ name, message }: Failure): Error {
  return Object.assign(new Error(message), { name });
}

/**
 * Threads start when a job first needs them. A busy thread hears no messages, so a running job is
 * cancelled by stopping its thread.
 */
export function createPool(startThread: StartThread, threads: number): Workers {
  const lanes = Array.from({ length: threads }, (): Lane => ({}));
  const waiting = new Set<Task>();

  function dispatch(): void {
    for (const task of waiting) {
      // One signal may abort several jobs, and this one's turn to hear of it is still to come.
      if (task.signal?.aborted) continue;
      const lane = lanes.find((lane) => !lane.task);
      if (!lane) return;
      waiting.delete(task);
      lane.task = task;
      try {
        lane.thread ??= startIn(lane);
        lane.thread.send(task.request);
      } catch (error) {
        const value = lane.thread ? error : errorOf({ name: LOST, message: String(error) });
        receive(lane, { type: 'failed', value });
      }
    }
  }

  function startIn(lane: Lane): Thread {
    const hear = (reply: Reply): void => {
      if (lane.thread !== thread) return;
      const isFailure = reply.type === 'failed';
      receive(lane, isFailure ? { ...reply, value: errorOf(reply.value) } : reply);
    };
    const thread = startThread(hear, (message) =>
      hear({ type: 'failed', value: { name: LOST, message } }),
    );
    return thread;
  }

  function receive(lane: Lane, news: News): void {
    const { task } = lane;
    if (news.type === 'failed') {
      lane.thread?.stop();
      lane.thread = undefined;
    }
    if (news.type !== 'progress') lane.task = undefined;
    task?.tell(news);
    dispatch();
  }

  function cancel(task: Task, reason: unknown): void {
    const failure: News = { type: 'failed', value: reason };
    const lane = lanes.find((lane) => lane.task === task);
    if (lane) receive(lane, failure);
    else if (waiting.delete(task)) task.tell(failure);
  }

  return {
    threads,
    run: (name, input, { signal, onProgress } = {}) =>
      new Promise((resolve, reject) => {
        signal?.throwIfAborted();
        const abort = (): void => cancel(task, signal?.reason);
        const listeners: Record<Reply['type'], ((value: never) => void) | undefined> = {
          progress: onProgress,
          done: resolve,
          failed: reject,
        };
        const task: Task = {
          request: { name, input },
          signal,
          tell({ type, value }) {
            if (type !== 'progress') signal?.removeEventListener('abort', abort);
            listeners[type]?.(value as never);
          },
        };
        signal?.addEventListener('abort', abort);
        waiting.add(task);
        dispatch();
      }),
    close() {
      const reason = new DOMException('The workers were closed.', 'AbortError');
      for (const task of waiting) cancel(task, reason);
      for (const lane of lanes) receive(lane, { type: 'failed', value: reason });
    },
  };
}
