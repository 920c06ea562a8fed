import type { JSX } from 'preact';
import { entryNames } from '../platform/storage/entry.ts';
import { onDemand } from '../ui/lazy.tsx';

const useRoomCards = onDemand(() => import('../games/rooms/RoomCards.tsx'), 'online');

/** Someone who has never been in a room loads none of their code, and asks no server. */
const hasRooms = (): boolean => entryNames('room.').length > 0;

/** Keeps the tab's title and the app's badge up to date, on whichever screen the visit starts. */
export async function followTurns(): Promise<void> {
  if (hasRooms()) await (await import('../games/rooms/turns.ts')).refreshTurns();
}

export function HomeRooms(): JSX.Element | null {
  const cards = useRoomCards(hasRooms());
  return cards && cards !== 'failed' ? <cards.LiveRooms /> : null;
}
