import { parentPort } from 'node:worker_threads';
import { answer } from './answer.ts';
import type { Request } from './protocol.ts';

parentPort?.on('message', (request: Request) => {
  void answer(request, (reply) => parentPort?.postMessage(reply));
});
