// Opens and changes rooms. The store is the authority: a change counts once it has been committed
// on top of the version that it was worked out from.
import { EventEmitter } from 'node:events';
import type { Refusal } from '../../protocol/refusal.ts';
import type { CreateRequest } from '../../protocol/requests.ts';
import { randomRoomCode } from '../../protocol/room-code.ts';
import { ok, refuse } from '../../rules/result.ts';
import { randomId, secureRandom } from '../../system/secure-random.ts';
import type { Store } from '../store/store.ts';
import type { Change, Room } from './room.ts';
import { openRoom } from './seating.ts';
import { digest } from './tokens.ts';

/** Each lost race means that another move was stored, so only a flood can use these up. */
const ATTEMPTS = 50;
const BUSY: Refusal = { code: 'unavailable' };

export class Registry extends EventEmitter<{ committed: [Room] }> {
  readonly #store: Store;
  readonly #clock: () => number;

  constructor(store: Store, clock: () => number) {
    super();
    this.#store = store;
    this.#clock = clock;
  }

  /** Opens a room, or finds the one that a request with this id has opened. */
  async open(request: CreateRequest & { readonly id: string }): Promise<Change> {
    const opener = digest(request.id);
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const now = this.#clock();
      const room = openRoom({ code: randomRoomCode(secureRandom), salt: randomId() }, request, now);
      if (!room.ok || (await this.#store.insert(room.value, opener, now))) return room;
      const earlier = await this.#store.openedBy(opener);
      if (earlier) return ok(earlier);
    }
    return refuse(BUSY);
  }

  /** Applies a change to a room as last read, and again to the newer room if it loses a race. */
  async change(lastRead: Room, apply: (room: Room) => Change): Promise<Change> {
    let room: Room | undefined = lastRead;
    for (let attempt = 0; room && attempt < ATTEMPTS; attempt++) {
      const changed = apply(room);
      if (!changed.ok || changed.value === room) return changed;
      const next: Room = { ...changed.value, version: room.version + 1 };
      if (await this.#store.replace(next, this.#clock())) {
        this.emit('committed', next);
        return ok(next);
      }
      room = await this.#store.read(room.code);
    }
    return refuse(room ? BUSY : { code: 'no-room' });
  }
}
