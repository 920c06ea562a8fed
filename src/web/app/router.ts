// Addresses live after the "#", so that any static host serves them, under any path.
import { signal } from '@preact/signals';

const currentPath = (): string => location.hash.replace(/^#\/?/, '').replace(/\/$/, '');
const depthInHistory = (): number | undefined =>
  (history.state as { depth?: number } | null)?.depth;

/** The address without its leading "#/": `play/medium`. */
export const path = signal(currentPath());

/** How many screens of this app lie behind the current one in the browser's history. */
let depth = depthInHistory() ?? 0;
history.replaceState({ depth }, '');

/** Asks the player, and calls `leave` if they agree. */
type Guard = (leave: () => void) => void;

let guard: Guard | null = null;

/** Makes Back ask first, until the returned function is called. */
export function guardLeaving(ask: Guard): () => void {
  guard = ask;
  return () => (guard = null);
}

function leaveGuarded(): void {
  guard = null;
  goBack();
}

addEventListener('hashchange', () => {
  const arrivedAt = depthInHistory();
  if (guard && arrivedAt !== undefined && arrivedAt < depth) {
    // A page cannot stop Back, only undo it.
    depth = arrivedAt;
    go(path.peek());
    guard(leaveGuarded);
    return;
  }
  depth = arrivedAt ?? depth + 1;
  history.replaceState({ depth }, '');
  path.value = currentPath();
});

export function href(to: string): string {
  return `#/${to}`;
}

export function go(to: string): void {
  history.pushState({ depth: ++depth }, '', href(to));
  path.value = to;
}

/** Moves on from a screen that Back should not return to. */
export function replace(to: string): void {
  history.replaceState({ depth }, '', href(to));
  path.value = to;
}

/** Someone who arrived by a link has no screen behind this one, and goes up to `parent`. */
export function goBack(parent = ''): void {
  if (guard) guard(leaveGuarded);
  else if (depth > 0) history.back();
  else replace(parent);
}
