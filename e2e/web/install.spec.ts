import { findBrowser, QUIET_FLAGS } from '../../scripts/find-browser.ts';
import { expect, test } from './fixtures.ts';

// Only the full browser judges whether an app can be installed.
test.use({
  launchOptions: { executablePath: findBrowser(), args: QUIET_FLAGS },
  serviceWorkers: 'allow',
});

test('the app is installable', async ({ page, context }) => {
  await page.goto('./');
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  // A test's browser context is a private window, where nothing can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  const { data, errors } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(JSON.parse(data)).toMatchObject({ name: 'Code Breaker', display: 'standalone' });
});
