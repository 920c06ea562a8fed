import type {
  JobInput,
  JobName,
  JobOutput,
  JobProgress,
  Reply,
  Request,
  StartThread,
  Thread,
} from './protocol.ts';

export interface RunOptions<Progress> {
  /** Aborting stops the work at once, and rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

export interface Workers {
  /** How many jobs can run at once. Others wait, in the order they came. */
  readonly threads: number;
  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    options?: RunOptions<JobProgress<Name>>,
  ): Promise<JobOutput<Name>>;
  /** Stops every thread and rejects every unfinished job. A later job starts a thread again. */
  close(): void;
}

interface Task {
  readonly request: Request;
  readonly signal: AbortSignal | undefined;
  readonly onReply: (reply: Reply) => void;
}

interface Lane {
  thread?: Thread;
  task?: Task;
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
        receive(lane, { type: 'failed', value: error });
      }
    }
  }

  function startIn(lane: Lane): Thread {
    const thread = startThread((reply) => {
      if (lane.thread === thread) receive(lane, reply);
    });
    return thread;
  }

  function receive(lane: Lane, reply: Reply): void {
    const { task } = lane;
    if (reply.type === 'failed') {
      lane.thread?.stop();
      lane.thread = undefined;
    }
    if (reply.type !== 'progress') lane.task = undefined;
    task?.onReply(reply);
    dispatch();
  }

  function cancel(task: Task, reason: unknown): void {
    const failure: Reply = { type: 'failed', value: reason };
    const lane = lanes.find((lane) => lane.task === task);
    if (lane) receive(lane, failure);
    else if (waiting.delete(task)) task.onReply(failure);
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
          onReply({ type, value }) {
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
