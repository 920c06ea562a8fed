import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { eventually, openRoom, outcome, seatPlayers } from './client.testing.ts';
import { startTestServer } from './server.testing.ts';

const DAY = 86_400_000;

it('deletes a room after 30 days without a move', async () => {
  const dataFolder = mkdtempSync(join(tmpdir(), 'codebreaker-'));
  const first = await startTestServer({ dataFolder });
  const [idle, used] = [await openRoom(first.url), await openRoom(first.url)];
  first.skip(DAY);
  await used.join('Binh');
  await first.close();
  const later = await startTestServer({ dataFolder, clock: () => Date.now() + 30.5 * DAY });
  onTestFinished(() => later.close().then(() => rmSync(dataFolder, { recursive: true })));
  await eventually(async () =>
    expect(outcome(await idle.through(later.url).read())).toBe('404 no-room'),
  );
  expect(outcome(await used.through(later.url).read())).toBe('200');
});

it('drops a socket that has gone silent', async () => {
  const server = await startTestServer({ heartbeatMs: 200 });
  onTestFinished(server.close);
  const [host, guest] = await seatPlayers(server.url, 2);
  const silent = await guest.listen({ autoPong: false });
  expect(silent.latest().seats[1].connected).toBe(true);
  expect(await silent.closed).toBe(1006);
  await eventually(async () => expect((await host.view()).seats[1].connected).toBe(false));
});
