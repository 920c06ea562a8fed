import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { call, guessesOf, openRoom, outcome, startRound } from '../../src/server/client.testing.ts';
import { expectOneWinnerEachRow, keepPlaying, serve, UNLIMITED } from './servers.testing.ts';

it('loses no answered move and applies none twice across repeated kill -9', async () => {
  const server = await serve(...UNLIMITED);
  const play = await keepPlaying(server.url, 8);
  for (let kill = 0; kill < 6; kill++) {
    await play.advance(40);
    await server.kill('SIGKILL');
    await server.restart();
  }
  await play.advance(40);
  await play.finish();
});

it('counts a move once when its answer was lost in a crash', async () => {
  const server = await serve();
  const [, breaker] = await startRound(server.url, 2);
  const move = { id: 'sent-twice', type: 'guess', row: '1234' };
  const first = await breaker.move(move);
  await server.kill('SIGKILL');
  await server.restart();
  expect(await breaker.move(move)).toEqual(first);
});

it('lets exactly one of the moves that race for a turn win', async () => {
  await expectOneWinnerEachRow([(await serve()).url]);
});

it.skipIf(spawnSync('prlimit', ['--version']).status !== 0)(
  'answers 503 while the disk is full, and then counts the resent move once',
  async () => {
    const server = await serve();
    const limitFiles = (size) =>
      execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${size}:`]);
    const [maker, breaker] = await startRound(server.url, 2);
    const live = await maker.listen();
    const before = await breaker.view();
    // Room for a part of the next commit, so that it is torn.
    limitFiles(statSync(join(server.dataFolder, 'rooms.db-wal')).size + 1000);
    const move = { id: 'resent', type: 'guess', row: '1234' };
    for (let attempt = 0; attempt < 3; attempt++) {
      expect(outcome(await breaker.send(move))).toBe('503 unavailable');
    }
    const opening = await call(server.url, 'api/rooms', { body: { name: 'An', board: 'table' } });
    expect(outcome(opening)).toBe('503 unavailable');
    expect(await breaker.view()).toEqual(before);
    expect(live.texts).toHaveLength(1);

    limitFiles('unlimited');
    await breaker.move(move);
    await breaker.move(move);
    await live.sees({ version: before.version + 1 });
    await server.kill('SIGKILL');
    expect(JSON.parse(server.log())).toMatchObject({
      level: 'error',
      msg: 'store unavailable',
      err: { code: expect.stringContaining('SQLITE_') },
    });
    await server.restart();
    expect(guessesOf(await breaker.view())).toEqual(['1234']);
  },
);

it('resumes a computer player’s pending turn after a crash, and plays it once', async () => {
  const slow = await serve('--computer-pause', '60000');
  const host = await openRoom(slow.url, { board: 'table-advanced' });
  await host.move({ type: 'add-computer', name: 'Robot', skill: 'casual' });
  await host.join('Chi');
  await host.move({ type: 'order', players: [1, 0, 2] });
  const { version } = await host.move({ type: 'start' });
  await slow.kill('SIGKILL');

  const next = await serve('--data', slow.dataFolder, '--computer-pause', '0');
  const live = await host.through(next.url).listen();
  await live.sees({ version: version + 1, match: { turn: { type: 'guess', seat: 1 } } });
  const view = await host.through(next.url).move({ type: 'guess', row: '1234' });
  expect([view.version, guessesOf(view)]).toEqual([version + 2, ['1234']]);
});

it.runIf(process.platform === 'linux')(
  'thinks for computer players on a thread that starts with the first of them',
  async () => {
    const server = await serve('--computer-pause', '0');
    const threads = () => readdirSync(`/proc/${server.pid}/task`).length;
    const host = await openRoom(server.url);
    await host.move({ type: 'add-computer', name: 'Robot', skill: 'expert' });
    await host.move({ type: 'start' });
    const [live, before] = [await host.listen(), threads()];
    await host.move({ type: 'secret', row: '2487' });
    await live.sees({ match: { totals: [0, 1] } });
    expect(threads()).toBe(before + 1);
  },
);
