import { serveBuild } from '../../scripts/serve-build.ts';
import { button, expect, playRow, TABLE, tapRow, test as base } from './fixtures.ts';

export const test = base.extend({
  serverOptions: [[], { option: true }],
  rooms: async ({ serverOptions }, use) => {
    const server = await serveBuild('--computer-pause', '0', ...serverOptions);
    await use(server);
    await server.stop();
  },
  /** Opens an address on another phone: a browser context that shares nothing with the others. */
  phone: async ({ browser }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (address, options, { hasWorker = true } = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      context.on('weberror', (error) => faults.push(error.error().stack));
      context.on(
        'console',
        (line) => /Security.Policy/i.test(line.text()) && faults.push(line.text()),
      );
      // What a browser withholds from a page on plain HTTP at home.
      await context.addInitScript(() => {
        for (const name of ['randomUUID', 'subtle']) Reflect.deleteProperty(Crypto.prototype, name);
        for (const name of ['clipboard', 'share', 'locks', 'storage'])
          Reflect.deleteProperty(Navigator.prototype, name);
      });
      if (!hasWorker)
        await context.addInitScript(() =>
          Reflect.deleteProperty(Navigator.prototype, 'serviceWorker'),
        );
      const page = await context.newPage();
      await page.goto(address);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

export const notice = (page, text) => page.getByRole('alert').filter({ hasText: text });
export const seat = (page, name) =>
  page.getByRole('list', { name: 'Players' }).getByRole('listitem').filter({ hasText: name });
export const mark = (page, name, state) =>
  seat(page, name).getByRole('img', { name: state, exact: true });
export const everywhere = (pages, check) => Promise.all(pages.map((page, at) => check(page, at)));

export async function enter(page, name, action) {
  await page.getByLabel('Your name').fill(name);
  await button(page, action).tap();
  await expect(seat(page, name)).toContainText('You');
  return page;
}

export const create = async (phone, { url }) =>
  enter(await phone(`${url}#/online`), 'An', 'Create a room');
export const join = async (phone, host, name, options) =>
  enter(await phone(host.url(), options), name, 'Take a seat');

export async function play(page, row) {
  await expect(page).toHaveTitle(/^Your turn/);
  await playRow(page, row, TABLE);
}

export async function makeCode(page, secret, { afterResult = true } = {}) {
  if (afterResult) await button(page, 'Make the code').tap();
  await tapRow(page, secret, TABLE);
  await button(page, 'Hide the code').tap();
}

export async function choose(page, item) {
  await button(page, 'Menu').tap();
  await button(page, item).tap();
}

/** Gives the code of the request. */
export async function askForSeat(page, name) {
  await button(page, 'Get my seat back').tap();
  await page.getByRole('dialog').getByRole('button', { name }).tap();
  return /\d{4}/.exec(await notice(page, 'Your request is number').innerText())[0];
}
