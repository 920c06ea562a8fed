import { signal } from '@preact/signals';
import { prefetchParts } from './prefetch.ts';
import { path } from './router.ts';

/** A newer version waits until every tab is closed, or until the player asks for it from home. */
export const update = signal<'none' | 'ready' | 'other-tabs-open'>('none');

let registration: ServiceWorkerRegistration | undefined;

export async function workOffline(): Promise<void> {
  if (import.meta.env.DEV) return;
  try {
    // Plain HTTP at a home-network address has no service workers.
    if ('serviceWorker' in navigator) {
      registration = await navigator.serviceWorker.register('sw.js');
      watch(registration);
    } else await prefetchParts();
  } catch {
    // A private window may refuse, or the network fail; the game runs all the same.
  }
}

function watch(registered: ServiceWorkerRegistration): void {
  const look = (): void => {
    update.value = registered.waiting && registered.active ? 'ready' : 'none';
    registered.installing?.addEventListener('statechange', look);
  };
  look();
  registered.addEventListener('updatefound', look);
  navigator.serviceWorker.addEventListener('message', ({ data }) => {
    if (data === 'other-tabs-open') update.value = 'other-tabs-open';
  });
  // An installed app can stay open for weeks without a navigation to trigger the browser's check.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registered.update().catch(() => undefined);
  });
}

export function applyUpdate(): void {
  navigator.serviceWorker.oncontrollerchange = () => {
    if (path.peek() === '') location.reload();
  };
  if (registration?.waiting) registration.waiting.postMessage('update');
  else location.reload();
}
