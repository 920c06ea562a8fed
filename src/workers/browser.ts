import { createPool, type Workers } from './pool.ts';
import type { Reply, StartThread } from './protocol.ts';

const startThread: StartThread = (onReply) => {
  const worker = new Worker(new URL('./browser-thread.ts', import.meta.url), { type: 'module' });
  worker.onmessage = (event: MessageEvent<Reply>) => onReply(event.data);
  worker.onerror = (event) => {
    onReply({ type: 'failed', value: new Error(event.message || 'The worker did not load.') });
  };
  return { send: (request) => worker.postMessage(request), stop: () => worker.terminate() };
};

/** Workers for a page. Nothing is downloaded until the first job. */
export function browserWorkers(threads = 1): Workers {
  return createPool(startThread, threads);
}
