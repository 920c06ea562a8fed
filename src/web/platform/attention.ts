import { signal } from '@preact/signals';

/** How many rooms wait for the player, besides one that they are looking at. The tab's title shows it. */
export const waitingRooms = signal(0);
