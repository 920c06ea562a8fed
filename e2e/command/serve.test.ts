import { expect, it } from 'vitest';
import { ADDRESS, launch } from './process.testing.ts';

it.each(['SIGINT', 'SIGTERM'])(
  'serves on loopback by default, and stops cleanly on %s',
  async (signal) => {
    const { child, printed, ended } = launch(['--port', '0']);
    const url = await printed(ADDRESS);
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    expect(await (await fetch(url)).text()).toContain('Code Breaker');
    child.kill(signal);
    expect(await ended).toMatchObject({ status: 0, stderr: '' });
  },
);

it('says when its port is taken', async () => {
  const { url } = JSON.parse(await launch(['serve', '--port', '0', '--json']).printed(/.+\n/));
  const { port } = new URL(url);
  const { status, stdout, stderr } = await launch(['serve', '--port', port]).ended;
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(new RegExp(`^codebreaker: Port ${port} is already in use.*--port.*\n$`));
});
