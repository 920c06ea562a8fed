import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

// Chat apps add tracking parameters to links; the page is the same whatever they are.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/.*/] });

// The first visit is taken over at once, so that it works offline without a reload.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

/** Taking over drops the old version's files, which any other open tab may still need to load. */
async function updateIfAlone(asker: Client): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const others = tabs.filter(
    ({ id, url }) => id !== asker.id && url.startsWith(self.registration.scope),
  );
  if (others.length === 0) await self.skipWaiting();
  else asker.postMessage('other-tabs-open');
}

self.addEventListener('message', (event) => {
  if (event.data === 'update' && event.source instanceof Client) {
    event.waitUntil(updateIfAlone(event.source));
  }
});

/** A notification's data is the address of the room whose turn it announces. */
async function showRoom(address: string): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window' });
  const tab = tabs.find(({ url }) => url === address) ?? tabs[0];
  if (!tab) await self.clients.openWindow(address);
  else await (await tab.focus()).navigate(address);
}

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(showRoom(String(event.notification.data)));
});
