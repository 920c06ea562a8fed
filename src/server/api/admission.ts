import type { FastifyRequest } from 'fastify';
import { readRoomCode } from '../../protocol/room-code.ts';
import type { Room } from '../rooms/room.ts';
import { knowsToken, seatWith } from '../rooms/tokens.ts';
import type { Store } from '../store/store.ts';
import { tokenHashOf } from './credentials.ts';
import { Refused } from './errors.ts';
import type { Limits } from './limits.ts';

export interface Visit {
  readonly room: Room;
  /** Null for a watcher. */
  readonly tokenHash: string | null;
}

/** The one way in to a room: every route that names one passes here, and its misses are counted. */
export async function admit(
  request: FastifyRequest,
  store: Store,
  limits: Limits,
  accepts = knowsToken,
): Promise<Visit> {
  const code = readRoomCode((request.params as { readonly room: string }).room);
  const tokenHash = tokenHashOf(request);
  const room = code === null ? undefined : await store.read(code);
  if (!room || (tokenHash !== null && !accepts(room, tokenHash))) {
    await limits.countMiss(request);
    throw new Refused({ code: room ? 'wrong-token' : 'no-room' });
  }
  if (tokenHash === null) await limits.checkMisses(request);
  else if (seatWith(room, tokenHash)) limits.trust(tokenHash);
  return { room, tokenHash };
}
