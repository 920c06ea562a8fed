import { chromium, type Browser, type Page } from '@playwright/test';
import { findBrowser, QUIET_FLAGS } from '../../scripts/find-browser.ts';

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath: findBrowser(), args: QUIET_FLAGS });
}

/** A fresh profile on a phone-sized touch screen. */
export async function openPhone(browser: Browser, locale = 'en'): Promise<Page> {
  const context = await browser.newContext({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
    serviceWorkers: 'block',
    locale,
  });
  // tsx names functions through a helper that does not travel into the page with them.
  await context.addInitScript('globalThis.__name = (value) => value');
  return context.newPage();
}
