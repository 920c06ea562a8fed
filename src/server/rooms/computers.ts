// Plays the turns of computer players. A pending turn is only a fact about a stored room, so any
// process can pick it up, and the version check lets just one of them play it.
import { setTimeout as sleep } from 'node:timers/promises';
import { unwrap } from '../../rules/result.ts';
import { seatView } from '../../rules/table/view.ts';
import { randomId } from '../../system/secure-random.ts';
import type { Workers } from '../../workers/pool.ts';
import type { Store } from '../store/store.ts';
import { currentTurn, playComputerRow } from './play.ts';
import type { Registry } from './registry.ts';
import { computerOnTurn, type Room } from './room.ts';

interface ComputerParts {
  readonly store: Store;
  readonly registry: Registry;
  /** Starts its thread only for the first job. */
  readonly workers: Workers;
  readonly clock: () => number;
  /** How long a computer player seems to think, so that people can follow. */
  readonly pauseMs: number;
  readonly onError: (error: unknown) => void;
}

export interface Computers {
  /** Takes on the turns that have waited for at least this long. */
  readonly resume: (waitedMs: number) => Promise<void>;
  readonly close: () => void;
}

/** Before it opens a round, a computer leaves time to read the result of the last. */
export const ROUND_PAUSES = 5;
const IDLE_THREAD_MS = 60_000;

export function startComputers(parts: ComputerParts): Computers {
  const { store, registry, workers, clock, pauseMs, onError } = parts;
  const pending = new Map<string, AbortController>();
  const idle = setTimeout(() => pending.size === 0 && workers.close(), IDLE_THREAD_MS).unref();
  let isClosed = false;

  async function playTurn(room: Room, signal: AbortSignal): Promise<void> {
    const [skill, at] = [computerOnTurn(room), currentTurn(room)];
    if (!room.play || !skill || !at) return;
    const match = seatView(room.play.match, null);
    const followsResult =
      match.turn?.type === 'secret' && (at.round > 0 || room.results.length > 0);
    const pause = pauseMs * (followsResult ? ROUND_PAUSES : 1);
    const left = Math.min(pause, room.waitingSince + pause - clock());
    await sleep(Math.max(0, left), undefined, { signal });
    // No signal here: cancelling a job would stop the thread that all rooms share.
    const move = unwrap(await workers.run('computerTurn', { match, skill, seed: randomId() }));
    if (signal.aborted) return;
    await registry.change(room, (latest) => playComputerRow(latest, move, at, clock()));
  }

  function attend(room: Room): void {
    pending.get(room.code)?.abort();
    if (isClosed || !computerOnTurn(room)) return;
    const turn = new AbortController();
    pending.set(room.code, turn);
    void playTurn(room, turn.signal)
      .catch((error: unknown) => turn.signal.aborted || onError(error))
      .finally(() => {
        if (pending.get(room.code) === turn) pending.delete(room.code);
        if (!isClosed) idle.refresh();
      });
  }

  registry.on('committed', attend);
  return {
    async resume(waitedMs) {
      const rooms = await store.awaitingComputer(clock() - waitedMs);
      for (const room of rooms) if (!pending.has(room.code)) attend(room);
    },
    close() {
      isClosed = true;
      clearTimeout(idle);
      for (const turn of pending.values()) turn.abort();
      workers.close();
    },
  };
}
