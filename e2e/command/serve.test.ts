import { expect, it } from 'vitest';
import { ADDRESS, HAS_SIGNALS, launch } from './process.testing.ts';

it('serves on loopback by default, with a picture for chats and for installing', async () => {
  const url = await launch(['--port', '0']).printed(ADDRESS);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  const page = await (await fetch(url)).text();
  expect(page).toContain('property="og:title" content="Code Breaker"');
  expect(page).toContain(`property="og:image" content="${url}/pictures/preview.png"`);
  const { id, screenshots } = await (await fetch(`${url}/manifest.webmanifest`)).json();
  expect(id).toBe('/');
  for (const { src, sizes } of [
    ...screenshots,
    { src: 'pictures/preview.png', sizes: '1200x630' },
  ]) {
    const png = Buffer.from(await (await fetch(`${url}/${src}`)).arrayBuffer());
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, src).toBe(sizes);
  }
});

it('takes the picture’s address and the app’s id from its public address', async () => {
  const url = await launch(['--port', '0', '--public-url', 'https://example.org/play']).printed(
    ADDRESS,
  );
  expect(await (await fetch(url)).text()).toContain(
    'content="https://example.org/play/pictures/preview.png"',
  );
  expect(await (await fetch(`${url}/manifest.webmanifest`)).json()).toMatchObject({ id: '/play/' });
});

it.runIf(HAS_SIGNALS).each(['SIGINT', 'SIGTERM'])('stops cleanly on %s', async (signal) => {
  const { child, printed, ended } = launch(['--port', '0']);
  await fetch(await printed(ADDRESS));
  child.kill(signal);
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
});

it('says when its port is taken', async () => {
  const { url } = JSON.parse(await launch(['serve', '--port', '0', '--json']).printed(/.+\n/));
  const { port } = new URL(url);
  const { status, stdout, stderr } = await launch(['serve', '--port', port]).ended;
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(new RegExp(`^codebreaker: Port ${port} is already in use.*--port.*\n$`));
});
