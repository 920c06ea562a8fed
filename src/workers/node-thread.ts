import { parentPort } from 'node:worker_threads';
import { serveJobs, type Request } from './jobs.ts';

const serve = serveJobs((reply) => parentPort?.postMessage(reply));
parentPort?.on('message', (request: Request) => void serve(request));
