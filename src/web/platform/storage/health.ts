import { computed, signal } from '@preact/signals';

/** Why stored data cannot be used. */
export type Fault = 'damaged' | 'newer';

/** The places whose latest write failed, because storage is blocked or full. */
const failing = signal<ReadonlySet<string>>(new Set());

export const isSaving = computed(() => failing.value.size === 0);

/** Stored entries that could not be read. They stay where they are, untouched. */
export const setAside = signal<ReadonlyMap<string, Fault>>(new Map());

/** Whether the latest attempt to read the finished games failed. */
export const isArchiveUnread = signal(false);

export function reportWrite(place: string, succeeded: boolean): void {
  const places = new Set(failing.peek());
  if (places.has(place) !== succeeded) return;
  if (succeeded) places.delete(place);
  else places.add(place);
  failing.value = places;
}

export function reportSetAside(place: string, fault: Fault): void {
  if (!setAside.peek().has(place)) setAside.value = new Map(setAside.peek()).set(place, fault);
}

let askedToPersist = false;

/**
 * Asks the browser not to clear the storage when the disk runs low. Firefox puts that question to
 * the player, so there it waits until they are `tending` their data themselves.
 */
export function askToPersist({ tending = false } = {}): void {
  if (askedToPersist || !('storage' in navigator) || !('persist' in navigator.storage)) return;
  if (!tending && navigator.userAgent.includes('Firefox/')) return;
  askedToPersist = true;
  navigator.storage.persist().catch(() => undefined);
}
