// Whose turn it is in each of the player's rooms, asked for all of them in one request.
import { effect, signal } from '@preact/signals';
import * as v from 'valibot';
import { MOST_TURNS } from '../../../protocol/limits.ts';
import type { RoomDigest } from '../../../protocol/view.ts';
import { waitingRooms } from '../../platform/attention.ts';
import { path } from '../../platform/router.ts';
import { checkedBy, entry } from '../../platform/storage/entry.ts';
import { request } from './api.ts';
import { notifyOfTurn } from './notifications.ts';
import { collectPast } from './results.ts';
import { onWaking } from './retry.ts';
import { ownRooms, roomPath, ticketFor } from './tickets.ts';

const ASK_EVERY_MS = 30_000;

/** By room code. Null for a room that is gone, or in which the player has no seat any more. */
export const digests = signal<ReadonlyMap<string, RoomDigest | null>>(new Map());

/** The rooms that were in play at the last answer, so that Home can draw them before the next. */
export const lastInPlay = entry('rooms-in-play', checkedBy<string[]>(v.array(v.string())));

const isHidden = signal(document.hidden);
let latestAsking = 0;

export async function refreshTurns(): Promise<void> {
  const rooms = ownRooms()
    .slice(0, MOST_TURNS)
    .flatMap(({ code, token }) => (token ? [{ room: code, token }] : []));
  const asking = ++latestAsking;
  const answer =
    rooms.length > 0
      ? await request<{ rooms: (RoomDigest | null)[] }>('turns', { body: { rooms } })
      : undefined;
  if (asking !== latestAsking || answer?.ok === false) return;
  const before = digests.peek();
  digests.value = new Map(rooms.map(({ room }, at) => [room, answer?.value.rooms[at] ?? null]));
  const inPlay = [...digests.peek()].flatMap(([room, digest]) =>
    digest?.stage === 'playing' ? [room] : [],
  );
  if (inPlay.join() !== (lastInPlay.read() ?? []).join()) lastInPlay.write(inPlay);
  for (const { room, token } of rooms) {
    const digest = digests.peek().get(room);
    if (digest?.result && digest.result !== ticketFor(room).read()?.kept)
      void collectPast(room, token);
    const isNews = digest?.isYourTurn && before.get(room)?.isYourTurn === false;
    if (isNews && document.hidden) void notifyOfTurn(room, digest);
  }
}

effect(() => {
  const waiting = [...digests.value].flatMap(([code, digest]) =>
    digest?.isYourTurn ? [code] : [],
  );
  const isInView = (code: string): boolean =>
    !isHidden.value && path.value.startsWith(roomPath(code));
  waitingRooms.value = waiting.filter((code) => !isInView(code)).length;
  // A browser may refuse a badge to an app that is not installed.
  if ('setAppBadge' in navigator) navigator.setAppBadge(waiting.length).catch(() => undefined);
});

document.addEventListener('visibilitychange', () => (isHidden.value = document.hidden));
onWaking(() => void refreshTurns(), new AbortController().signal);
setInterval(() => void refreshTurns(), ASK_EVERY_MS);
