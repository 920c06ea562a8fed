// The rooms that someone has open on this process, and what each reader was last told.
import { EventEmitter } from 'node:events';
import { CLOSE } from '../../protocol/socket.ts';
import type { Room, RoomContext } from '../rooms/room.ts';
import { knowsToken, seatWith } from '../rooms/tokens.ts';
import { lapsedWaits, roomView } from '../rooms/view.ts';

export interface Reader {
  readonly tokenHash: string | null;
  send(text: string): void;
  close(code: number): void;
}

interface LiveRoom {
  room: Room;
  /** Each reader, oldest first, with the state of the room that it has been sent. */
  readonly readers: Map<Reader, string>;
  elsewhere: readonly number[];
  /** The connected seats and the lapsed waits of the latest broadcast. */
  here: string;
  lapsed: string;
}

/** A phone that changes network leaves dead sockets behind, so the oldest gives way. */
const SOCKETS_PER_SEAT = 8;

function seatsHere({ room, readers }: LiveRoom): number[] {
  const hashes = new Set([...readers.keys()].map((reader) => reader.tokenHash));
  const isHere = (hash: string | null): boolean => hash !== null && hashes.has(hash);
  return room.seats.filter((seat) => isHere(seat.tokenHash)).map((seat) => seat.key);
}

export class Hub extends EventEmitter<{ presence: [code: string] }> {
  readonly #rooms = new Map<string, LiveRoom>();
  readonly #timing: () => Omit<RoomContext, 'connected'>;

  constructor(timing: () => Omit<RoomContext, 'connected'>) {
    super();
    this.#timing = timing;
  }

  codes(): string[] {
    return [...this.#rooms.keys()];
  }

  versionOf(code: string): number | undefined {
    return this.#rooms.get(code)?.room.version;
  }

  connectedHere(code: string): number[] {
    const live = this.#rooms.get(code);
    return live ? seatsHere(live) : [];
  }

  /** On every process, as last heard. Undefined if nobody has the room open on this one. */
  connected(code: string): Set<number> | undefined {
    const live = this.#rooms.get(code);
    return live && new Set([...seatsHere(live), ...live.elsewhere]);
  }

  watchers(code: string): number {
    const live = this.#rooms.get(code);
    if (!live) return 0;
    return [...live.readers.keys()].filter((reader) => !seatWith(live.room, reader.tokenHash))
      .length;
  }

  add(room: Room, reader: Reader): void {
    const live = this.#rooms.get(room.code) ?? {
      room,
      readers: new Map<Reader, string>(),
      elsewhere: [],
      here: '',
      lapsed: '',
    };
    this.#rooms.set(room.code, live);
    if (room.version > live.room.version) live.room = room;
    live.readers.set(reader, '');
    const twins = [...live.readers.keys()].filter((other) => other.tokenHash === reader.tokenHash);
    for (const oldest of reader.tokenHash === null ? [] : twins.slice(0, -SOCKETS_PER_SEAT)) {
      live.readers.delete(oldest);
      oldest.close(CLOSE.replaced);
    }
    this.#broadcast(live);
  }

  remove(code: string, reader: Reader): void {
    const live = this.#rooms.get(code);
    if (live?.readers.delete(reader)) this.#broadcast(live);
  }

  /** Takes a committed room. One that arrives after a newer one is ignored. */
  update(room: Room): void {
    const live = this.#rooms.get(room.code);
    if (!live || room.version <= live.room.version) return;
    live.room = room;
    this.#broadcast(live);
  }

  setElsewhere(code: string, keys: readonly number[]): void {
    const live = this.#rooms.get(code);
    if (!live || live.elsewhere.join() === keys.join()) return;
    live.elsewhere = keys;
    this.#broadcast(live);
  }

  /** Tells the rooms in which the wait has now become too long. */
  checkWaits(): void {
    const timing = this.#timing();
    for (const live of this.#rooms.values()) {
      if (lapsedWaits(live.room, timing) !== live.lapsed) this.#broadcast(live);
    }
  }

  closeRoom(code: string, reason: number): void {
    const live = this.#rooms.get(code);
    this.#rooms.delete(code);
    for (const reader of live?.readers.keys() ?? []) reader.close(reason);
  }

  #broadcast(live: LiveRoom): void {
    const { room, readers } = live;
    const here = seatsHere(live);
    const connected = [...new Set([...here, ...live.elsewhere])].sort((a, b) => a - b);
    const context = { ...this.#timing(), connected: new Set(connected) };
    live.lapsed = lapsedWaits(room, context);
    const state = `${room.version} ${connected.join()} ${live.lapsed}`;
    const texts = new Map<string | null, string>();
    for (const [reader, told] of readers) {
      const { tokenHash } = reader;
      if (tokenHash !== null && !knowsToken(room, tokenHash)) {
        readers.delete(reader);
        reader.close(CLOSE.wrongToken);
      } else if (told !== state) {
        const text = texts.get(tokenHash) ?? JSON.stringify(roomView(room, tokenHash, context));
        texts.set(tokenHash, text);
        readers.set(reader, state);
        reader.send(text);
      }
    }
    if (readers.size === 0) this.#rooms.delete(room.code);
    if (here.join() === live.here) return;
    live.here = here.join();
    this.emit('presence', room.code);
  }
}
