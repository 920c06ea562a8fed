import { answer } from './answer.ts';
import type { Request } from './protocol.ts';

addEventListener('message', (event: MessageEvent<Request>) => {
  void answer(event.data, (reply) => postMessage(reply));
});
