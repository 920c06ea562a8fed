// Classes that race: each player guesses every five seconds, and follows the room as the page does.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { serveBuild } from '../../scripts/serve-build.ts';
import { percentile, report } from '../report.ts';
import { call, usageOf } from './client.ts';
import WebSocket from 'ws';

const [RACES, RACERS, ROUNDS] = [25, 40, 3];
const THINK_MS = 5000;
const SECRET = '3615';
const MISSES = ['1234', '2156', '3561', '6543', '3651', '1365'];
/** Four to seven rows, by seat. */
const rowsOf = (seat: number): string[] => [...MISSES.slice(seat % 4), SECRET];

/** The version of a whole view, or the one that a patch sets. */
const VERSION = /^\{"version":(\d+)|"path":"\/version","value":(\d+)/;

interface Racer {
  readonly token: string;
  readonly socket: WebSocket;
  /** Each version that its socket has had, and when. */
  readonly seen: { version: number; at: number }[];
  bytes: number;
}

interface Guess {
  readonly racer: Racer;
  readonly due: number;
  readonly answeredAt: number;
  readonly version: number;
}

class Class {
  readonly racers: Racer[] = [];
  readonly guesses: Guess[] = [];
  readonly takesEvents: boolean;
  #url = '';
  #host = '';
  #moves = 0;

  constructor(takesEvents: boolean) {
    this.takesEvents = takesEvents;
  }

  async open(server: string): Promise<void> {
    const wish = { name: 'Teacher', game: 'race', codes: 'host', length: ROUNDS };
    const { room, token } = JSON.parse(await call(`${server}api/rooms`, null, wish)) as {
      room: string;
      token: string;
    };
    [this.#url, this.#host] = [`${server}api/rooms/${room}`, token];
    for (let seat = 1; seat <= RACERS; seat++) await this.#join(`Pupil number ${seat}`);
    await this.lead({ type: 'start' });
  }

  async #join(name: string): Promise<void> {
    const { token } = JSON.parse(await call(`${this.#url}/seats`, null, { name })) as {
      token: string;
    };
    const address = `${this.#url.replace('http', 'ws')}/live${this.takesEvents ? '?events=1' : ''}`;
    const socket = new WebSocket(address, ['codebreaker', `token.${token}`], {
      skipUTF8Validation: true,
    });
    const racer: Racer = { token, socket, seen: [], bytes: 0 };
    socket.on('message', (data: Buffer) => {
      const [, whole, patched] =
        VERSION.exec(data.toString('latin1', 0, this.takesEvents ? data.length : 24)) ?? [];
      racer.seen.push({ version: Number(whole ?? patched ?? 0), at: performance.now() });
      racer.bytes += data.length;
    });
    await once(socket, 'message');
    this.racers.push(racer);
  }

  async lead(move: object): Promise<void> {
    await call(`${this.#url}/moves`, this.#host, { id: String(this.#moves++), ...move });
  }

  /** Delays count from when a guess was due, so a stall cannot hide the guesses behind it. */
  async guess(racer: Racer, row: string, due: number): Promise<void> {
    await sleep(due - performance.now());
    const move = { id: String(this.#moves++), type: 'guess', row };
    const brief = this.takesEvents ? { prefer: 'return=minimal' } : {};
    const answer = await call(`${this.#url}/moves`, racer.token, move, brief);
    racer.bytes += answer.length;
    this.guesses.push({
      racer,
      due,
      answeredAt: performance.now(),
      version: Number(VERSION.exec(answer)?.[1]),
    });
  }

  /** Gives the most bytes that a racer was sent. `offsetOf` says when in each five seconds a seat guesses. */
  async playRound(offsetOf: (seat: number) => number): Promise<number> {
    for (const racer of this.racers) racer.bytes = 0;
    await this.lead({ type: 'secret', row: SECRET });
    const start = performance.now() + 500;
    const play = async (racer: Racer, seat: number): Promise<void> => {
      for (const [index, row] of rowsOf(seat).entries())
        await this.guess(racer, row, start + offsetOf(seat) + index * THINK_MS);
    };
    await Promise.all(this.racers.map(play));
    await sleep(200);
    return Math.max(...this.racers.map(({ bytes }) => bytes));
  }

  /** For each guess, how long its own clue took, and how long the last rival waited for it. */
  delays(): { own: number; rivals: number }[] {
    const reached = ({ seen }: Racer, version: number): number =>
      seen.find((view) => view.version >= version)?.at ?? Infinity;
    return this.guesses.splice(0).map(({ racer, due, answeredAt, version }) => ({
      own: (this.takesEvents ? Math.max(answeredAt, reached(racer, version)) : answeredAt) - due,
      rivals: Math.max(...this.racers.map((rival) => reached(rival, version))) - due,
    }));
  }
}

async function measure(options: readonly string[], takesEvents: boolean): Promise<void> {
  console.log(
    `SQLite, ${RACES} races of ${RACERS}, ${takesEvents ? 'as the page plays' : 'with whole views only'}`,
  );
  const server = await serveBuild(...options);
  const classes = Array.from({ length: RACES }, () => new Class(takesEvents));
  const crowd = new Class(takesEvents);
  let megabytes = 0;
  const sampling = setInterval(
    () => void usageOf(server).then((usage) => (megabytes = Math.max(megabytes, usage.megabytes))),
    2000,
  );
  try {
    for (const each of [...classes, crowd]) await each.open(server.url);
    const playAll = async (each: Class, index: number): Promise<number[]> => {
      const bytes = [];
      for (let round = 0; round < ROUNDS; round++) {
        bytes.push(
          await each.playRound((seat) => ((seat * RACES + index) * THINK_MS) / (RACES * RACERS)),
        );
      }
      return bytes;
    };
    const bytes = (await Promise.all(classes.map(playAll))).flat();
    const delays = classes.flatMap((each) => each.delays());
    const slowest = (who: 'own' | 'rivals'): number =>
      percentile(
        delays.map((delay) => delay[who]),
        0.99,
      );
    report({ name: 'Own clue, 99th percentile', value: slowest('own'), unit: 'ms', limit: 100 });
    report({
      name: 'Progress to every rival, 99th percentile',
      value: slowest('rivals'),
      unit: 'ms',
      limit: 1000,
    });
    report({ name: 'Server’s peak memory', value: megabytes, unit: 'MB', limit: 400 });
    const limit = takesEvents ? 500 : undefined;
    report({
      name: 'Most that a racer received in a round',
      value: Math.max(...bytes) / 1000,
      unit: 'kB',
      limit,
    });
    await crowd.playRound(() => 0);
    const value = Math.max(...crowd.delays().map(({ own }) => own));
    report({
      name: `All ${RACERS} in one instant: the slowest clue`,
      value,
      unit: 'ms',
      limit: 300,
    });
  } finally {
    clearInterval(sampling);
    for (const { racers } of [...classes, crowd])
      for (const { socket } of racers) socket.terminate();
    await server.stop();
  }
}

export async function measureRaces(options: readonly string[]): Promise<void> {
  await measure(options, true);
  await measure(options, false);
}
