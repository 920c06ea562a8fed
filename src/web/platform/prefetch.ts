/**
 * Without a service worker, the browser's own cache keeps this version's parts, so that an open tab
 * can still load them once the server has been upgraded.
 */
export async function prefetchParts(): Promise<void> {
  const parts = (await (await fetch('parts.json')).json()) as string[];
  // One at a time, so that whatever the player asks for meanwhile does not queue behind them.
  for (const part of parts) await (await fetch(part, { priority: 'low' })).blob();
}
