import type { FunctionComponent } from 'preact';
import { entryNames } from '../platform/storage/entry.ts';
import { onDemand } from '../ui/lazy.tsx';

const useRoomCards = onDemand(() => import('../games/rooms/RoomCards.tsx'), 'online');

/** Someone who has never been in a room loads none of their code, and asks no server. */
const hasRooms = (): boolean => entryNames('room.').length > 0;

/** Keeps the tab's title and the app's badge up to date, on whichever screen the visit starts. */
export async function followTurns(): Promise<void> {
  if (hasRooms()) await (await import('../games/rooms/turns.ts')).refreshTurns();
}

const NO_ROOMS = { LiveRooms: () => null };

/** Null until their code is here, so that their cards push nothing aside. */
export function useHomeRooms(): { readonly LiveRooms: FunctionComponent } | null {
  const isWanted = hasRooms();
  const cards = useRoomCards(isWanted);
  return isWanted && cards !== 'failed' ? cards : NO_ROOMS;
}
