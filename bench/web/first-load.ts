import { readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Browser } from '@playwright/test';
import { report } from '../report.ts';
import { openPhone } from './phone.ts';

const LANGUAGES = readdirSync(new URL('../../src/language/messages', import.meta.url));

/** Every script and style fetched from opening home to placing a first peg. */
async function bytesToFirstPeg(browser: Browser, url: string, language: string): Promise<number> {
  const page = await openPhone(browser, language);
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (/\.(js|css)$/.test(response.url())) bodies.push(response.body());
  });
  await page.goto(url);
  await page.locator('a[href="#/play/medium"]').tap();
  await page.locator('.palette button').first().tap();
  await page.locator('.slot .peg').waitFor();
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  await page.context().close();
  return sizes.reduce((total, size) => total + size, 0);
}

export async function measureFirstLoad(browser: Browser, url: string): Promise<void> {
  const sizes = [];
  for (const language of LANGUAGES) sizes.push(await bytesToFirstPeg(browser, url, language));
  const name = 'Gzipped script and style to the first peg, largest language';
  report({ name, value: Math.max(...sizes) / 1000, unit: 'kB', limit: 55 });
}
