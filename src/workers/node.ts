import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Reply } from './jobs.ts';
import { createPool, type StartThread, type Workers } from './pool.ts';

export const THREAD_LIMITS = { min: 1, max: 64 } as const;

const require = createRequire(import.meta.url);

const startThread: StartThread = (onReply, onLost) => {
  // package.json maps this name to the built node-thread.ts, so sources and bundles both find it.
  const file = require.resolve('#node-thread');
  // A thread would inherit flags such as --input-type, which are meant for the main script only.
  const worker = new Worker(file, { execArgv: [] });
  worker.on('message', (reply: Reply) => {
    if (reply.type !== 'progress') worker.unref();
    onReply(reply);
  });
  worker.on('error', (error) => onLost(error.message));
  worker.on('exit', (status) => onLost(`The worker ended with status ${status}.`));
  return {
    send(request) {
      worker.ref();
      worker.postMessage(request);
    },
    stop: () => void worker.terminate(),
  };
};

/** Workers for Node. An idle thread does not keep the process alive. */
export function nodeWorkers(threads = 1): Workers {
  return createPool(startThread, threads);
}

/** A strategy's largest branch is a fifth of its work or more, so further threads would mostly idle. */
export function usefulThreads(): number {
  return Math.min(availableParallelism(), 4);
}
