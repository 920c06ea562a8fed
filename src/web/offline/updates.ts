import { signal } from '@preact/signals';
import { path } from '../app/router.ts';

/** A newer version waits until every tab is closed, or until the player asks for it from home. */
export const update = signal<'none' | 'ready' | 'other-tabs-open'>('none');

let registration: ServiceWorkerRegistration | undefined;

export async function workOffline(): Promise<void> {
  // Plain HTTP at a home-network address has no service workers; the game runs all the same.
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  try {
    registration = await navigator.serviceWorker.register('sw.js');
    watch(registration);
  } catch {
    // A private window may refuse; that only costs offline play.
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
