import type { Reply } from './jobs.ts';
import { createPool, type StartThread, type Workers } from './pool.ts';

const startThread: StartThread = (onReply, onLost) => {
  const worker = new Worker(new URL('./browser-thread.ts', import.meta.url), { type: 'module' });
  worker.onmessage = (event: MessageEvent<Reply>) => onReply(event.data);
  worker.onerror = (event) => onLost(event.message || 'The worker did not load.');
  worker.onmessageerror = () => onLost('The answer of the worker could not be read.');
  return { send: (request) => worker.postMessage(request), stop: () => worker.terminate() };
};

/** Workers for a page. Nothing is downloaded until the first job. */
export function browserWorkers(threads = 1): Workers {
  return createPool(startThread, threads);
}
