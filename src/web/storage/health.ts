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

/** Safari clears sites that are neither installed nor visited, unless their storage is persistent. */
export function askToPersist(): void {
  if (askedToPersist || !('storage' in navigator) || !('persist' in navigator.storage)) return;
  askedToPersist = true;
  navigator.storage.persist().catch(() => undefined);
}
