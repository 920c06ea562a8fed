// Whether stored rooms are still whole. A database cannot tell: to it a room is just a text.
import { setTimeout as sleep } from 'node:timers/promises';
import { BOARDS } from '../../rules/board.ts';
import { problemOf, StoreProblem } from './problems.ts';
import { readRoomText } from './room-text.ts';
import type { RoomRow } from './schema.ts';
import type { Store } from './store.ts';
import * as v from 'valibot';

/** What a room cannot be served without, besides its match, which reading it has replayed. */
const ESSENTIALS = v.object({
  salt: v.string(),
  nextKey: v.number(),
  seats: v.array(
    v.object({ key: v.number(), name: v.string(), tokenHash: v.nullable(v.string()) }),
  ),
  claims: v.array(v.object({ player: v.number(), tokenHash: v.string() })),
  options: v.object({
    board: v.union([v.picklist(Object.keys(BOARDS)), v.object({ pegs: v.number() })]),
    length: v.number(),
  }),
});

const ROOMS_AT_ONCE = 20;
/** Resting this many times as long as it worked, an inspection takes a tenth of a core. */
const REST = 9;

export function conditionOf({ code, version, state }: RoomRow): 'whole' | 'damaged' | 'newer' {
  try {
    const room = readRoomText(state);
    const isWhole = room.code === code && room.version === version && v.is(ESSENTIALS, room);
    return isWhole ? 'whole' : 'damaged';
  } catch (error) {
    return problemOf(error, 'damaged').reason === 'newer' ? 'newer' : 'damaged';
  }
}

/** Reads every room while play goes on, until the store knows of damage or the signal says stop. */
export async function inspect(store: Store, signal?: AbortSignal): Promise<void> {
  for (let after = ''; !store.damage && !signal?.aborted;) {
    const rows = await store.rowsAfter(after, ROOMS_AT_ONCE);
    const start = performance.now();
    if (rows.some((row) => conditionOf(row) === 'damaged')) {
      store.note(new StoreProblem('damaged', 'a stored room cannot be read'));
    }
    const last = rows.at(-1);
    if (!last) return;
    after = last.code;
    await sleep((performance.now() - start) * REST);
  }
}
