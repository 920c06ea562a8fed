import { serveJobs, type Request } from './jobs.ts';

const serve = serveJobs((reply) => postMessage(reply));
addEventListener('message', (event: MessageEvent<Request>) => void serve(event.data));
