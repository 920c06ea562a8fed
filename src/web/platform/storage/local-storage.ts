// localStorage that never throws: what it cannot keep stays in memory until a later write succeeds.
import { reportWrite } from './health.ts';

export const PREFIX = 'codebreaker.';

const unsaved = new Map<string, string | null>();

export function readText(key: string): string | null {
  const text = unsaved.get(key);
  if (text !== undefined) return text;
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Null removes the entry. */
export function writeText(key: string, text: string | null): void {
  unsaved.set(key, text);
  for (const [waitingKey, waitingText] of unsaved) {
    try {
      if (waitingText === null) localStorage.removeItem(PREFIX + waitingKey);
      else localStorage.setItem(PREFIX + waitingKey, waitingText);
      unsaved.delete(waitingKey);
    } catch {
      // It stays in memory, and the next write tries it again.
    }
  }
  reportWrite('localStorage', unsaved.size === 0);
}

/** Another tab has written this entry, so what this one could not save is out of date. */
export function forgetUnsaved(key: string): void {
  unsaved.delete(key);
}

export function storedKeys(): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    }
  } catch {
    // Blocked storage has no keys.
  }
  return [...keys].filter((key) => readText(key) !== null);
}
