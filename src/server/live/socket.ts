// One WebSocket: what it may send, and when it counts as dead.
import type { WebSocket } from '@fastify/websocket';
import { readRequest, SOCKET_MESSAGE } from '../../protocol/requests.ts';
import { CLOSE, PONG } from '../../protocol/socket.ts';
import type { Reader } from './hub.ts';

/** Unsent bytes beyond what the system buffers. A view is a few kilobytes. */
const BACKLOG_LIMIT = 128 * 1024;
const FRAMES_PER_BEAT = 30;
/** How long a peer may take to answer a closing frame. */
const CLOSING_MS = 1000;

export interface Line extends Reader {
  /** Drops the socket if it has not answered the previous beat. */
  beat(): void;
}

function isValid(data: Buffer): boolean {
  try {
    return readRequest(SOCKET_MESSAGE, JSON.parse(data.toString())).ok;
  } catch {
    return false;
  }
}

export function openLine(socket: WebSocket, tokenHash: string | null): Line {
  let hasAnswered = true;
  let frames = 0;
  const line: Line = {
    tokenHash,
    send(text) {
      if (socket.bufferedAmount > BACKLOG_LIMIT) socket.terminate();
      else socket.send(text);
    },
    close(code) {
      if (socket.readyState !== socket.OPEN) return;
      socket.close(code);
      setTimeout(() => socket.terminate(), CLOSING_MS).unref();
    },
    beat() {
      if (hasAnswered) socket.ping();
      else socket.terminate();
      hasAnswered = false;
      frames = 0;
    },
  };
  const count = (): void => {
    if (++frames > FRAMES_PER_BEAT) socket.terminate();
  };
  socket.on('ping', count).on('pong', count).on('message', count);
  socket.on('pong', () => (hasAnswered = true));
  socket.on('message', (data, isBinary) => {
    if (socket.readyState !== socket.OPEN) return;
    if (!isBinary && isValid(data as Buffer)) line.send(PONG);
    else line.close(CLOSE.misuse);
  });
  return line;
}
