// One room of three players as the load generator plays it. It parses as little as it can, since it
// shares the processor with the servers that it measures.
import { once } from 'node:events';
import { breakerOf } from '../../src/rules/table/match.ts';
import WebSocket from 'ws';
import { call, TIMEOUT_MS } from './client.ts';

export const SEATS = 3;
const SECRET = '2487';
const GUESSES = ['1234', '5678', '2143', '7842', '2478', SECRET];
const ROUND_MOVES = 1 + GUESSES.length;
/** Three rounds and the rematch. */
export const MATCH_MOVES = SEATS * ROUND_MOVES + 1;

/** A view begins with its version. */
const versionOf = (start: string): number => parseInt(start.slice('{"version":'.length), 10);

interface Seat {
  readonly token: string;
  /** The room's address on the server that this player uses. */
  readonly url: string;
  socket?: WebSocket;
  seen: number;
}

export class Table {
  #seats: Seat[] = [];
  #moves = 0;
  #version = 0;
  #onView = (): void => undefined;

  /** The seats are spread over the servers, so with two of them every move has to cross over. */
  async open(servers: readonly string[], index: number): Promise<void> {
    const roomsOf = (seat: number): string =>
      `${servers[(index + seat) % servers.length] ?? ''}api/rooms`;
    const opened = await call(roomsOf(0), null, { name: 'Player 1', board: 'table' });
    const { room, token } = JSON.parse(opened) as { room: string; token: string };
    this.#seats.push({ token, url: `${roomsOf(0)}/${room}`, seen: 0 });
    for (let seat = 1; seat < SEATS; seat++) {
      const url = `${roomsOf(seat)}/${room}`;
      const joined = await call(`${url}/seats`, null, { name: `Player ${seat + 1}` });
      this.#seats.push({ ...(JSON.parse(joined) as { token: string }), url, seen: 0 });
    }
    await this.#send(0, { id: 'start', type: 'start' });
  }

  async connect(): Promise<void> {
    for (const seat of this.#seats) {
      const protocols = ['codebreaker', `token.${seat.token}`];
      const socket = new WebSocket(`${seat.url.replace('http', 'ws')}/live`, protocols, {
        skipUTF8Validation: true,
      });
      seat.socket = socket.on('message', (data: Buffer) => {
        seat.seen = versionOf(data.toString('latin1', 0, 24));
        this.#onView();
      });
      await once(socket, 'message');
      socket.on('error', () => undefined);
    }
  }

  /** Plays the next move, and resolves once it is answered. */
  async move(): Promise<void> {
    const [id, step] = [String(this.#moves), this.#moves++ % MATCH_MOVES];
    const [round, row] = [Math.floor(step / ROUND_MOVES), (step % ROUND_MOVES) - 1];
    if (round === SEATS) {
      await this.#send(0, { id, type: 'rematch' });
      this.#seats.push(...this.#seats.splice(0, 1));
    } else if (row < 0) {
      await this.#send(round, { id, type: 'secret', row: SECRET, at: { round, row: 0 } });
    } else {
      const guess = { id, type: 'guess', row: GUESSES[row], at: { round, row } };
      await this.#send(breakerOf(SEATS, round, row), guess);
    }
  }

  /** Plays the next move, and resolves once it is answered and every seat's socket has had it. */
  async moveAndReachAll(): Promise<void> {
    const version = this.#version + 1;
    const reached = new Promise<void>((resolve, reject) => {
      const timer = setTimeout(
        () => reject(new Error('A move did not reach a seat.')),
        TIMEOUT_MS,
      ).unref();
      this.#onView = () => {
        if (this.#seats.some(({ seen }) => seen < version)) return;
        clearTimeout(timer);
        resolve();
      };
    });
    await Promise.all([this.move(), reached]);
  }

  /** How far the stored room is from the last answer: moves lost, or applied twice. */
  async discrepancy(): Promise<number> {
    const stored = versionOf(await call(this.#seats[0]?.url ?? '', null));
    return Math.abs(stored - this.#version);
  }

  disconnect(): void {
    for (const { socket } of this.#seats) socket?.terminate();
  }

  async #send(index: number, move: object): Promise<void> {
    const seat = this.#seats[index];
    if (seat) this.#version = versionOf(await call(`${seat.url}/moves`, seat.token, move));
  }
}
