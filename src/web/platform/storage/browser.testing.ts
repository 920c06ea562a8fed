import { beforeEach, vi } from 'vitest';

/** Gives each test a page with an empty `localStorage`, and modules that have never seen another. */
export function withBrowser() {
  const browser = { stored: {}, room: Infinity, page: new EventTarget() };
  beforeEach(() => {
    vi.resetModules();
    const page = new EventTarget();
    const stored = Object.create({
      getItem: (key) => stored[key] ?? null,
      removeItem: (key) => Reflect.deleteProperty(stored, key),
      setItem(key, text) {
        if (text.length > browser.room) throw new DOMException('Full', 'QuotaExceededError');
        stored[key] = text;
      },
    });
    Object.assign(browser, { stored, room: Infinity, page });
    Object.entries({
      localStorage: stored,
      addEventListener: page.addEventListener.bind(page),
      document: new EventTarget(),
      navigator: { languages: ['en'] },
      location: { hash: '' },
      history: { state: null, replaceState: () => undefined },
      setInterval: () => 0,
    }).forEach(([name, value]) => vi.stubGlobal(name, value));
  });
  return browser;
}
