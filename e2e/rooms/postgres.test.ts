import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { serveBuild } from '../../scripts/serve-build.ts';
import { runSql, startPostgres, usesPostgres } from '../../scripts/temporary-postgres.ts';
import {
  call,
  eventually,
  guessesOf,
  openRoom,
  outcome,
  startRound,
} from '../../src/server/client.testing.ts';
import { HAS_SIGNALS } from '../command/process.testing.ts';
import { expectOneWinnerEachRow, keepPlaying, UNLIMITED } from './servers.testing.ts';

describe.skipIf(!usesPostgres)('two processes on one PostgreSQL', () => {
  let postgres, database, one, other;

  beforeAll(async () => {
    postgres = await startPostgres();
    database = await postgres.newDatabase();
    const options = ['--database-url', database, '--computer-pause', '0', ...UNLIMITED];
    // At once, so that both find the database empty and race to migrate it.
    [one, other] = await Promise.all([serveBuild(...options), serveBuild(...options)]);
  });
  afterAll(() => Promise.all([one?.stop(), other?.stop(), postgres?.stop()]));

  it('show each other’s moves, connections and removals', async () => {
    const host = await openRoom(one.url);
    const guest = await host.through(other.url).join('Binh');
    const [hostLive, guestLive] = [await host.listen(), await guest.listen()];
    const both = { seats: [{ connected: true }, { connected: true }] };
    await Promise.all([hostLive.sees(both), guestLive.sees(both)]);
    await host.move({ type: 'options', length: 4 });
    await guestLive.sees({ options: { length: 4 } });
    hostLive.socket.close();
    await guestLive.sees({ seats: [{ connected: false }, { connected: true }] });
    expect((await host.view()).seats[1].connected).toBe(true);
    await host.move({ type: 'remove', player: 1 });
    expect(await guestLive.closed).toBe(4401);
  });

  it('let exactly one of the moves that race for a turn win', async () => {
    await expectOneWinnerEachRow([one.url, other.url]);
  });

  it('apply a move once that is sent to both', async () => {
    const [, breaker] = await startRound(one.url, 2);
    const move = { id: 'twice', type: 'guess', row: '1234' };
    await Promise.all([breaker.move(move), breaker.through(other.url).move(move)]);
    expect(guessesOf(await breaker.view())).toEqual(['1234']);
  });

  it('find a change of which no notice was sent', async () => {
    const host = await openRoom(one.url);
    const live = await host.watcher().listen();
    const renamed = `replace(replace(state, '"An"', '"Anh"'), '"version":1', '"version":2')`;
    await runSql(
      database,
      `update rooms set version = 2, state = ${renamed} where code = '${host.room}'`,
    );
    await live.sees({ version: 2, seats: [{ name: 'Anh' }] });
  });

  it('play each turn of a computer once', async () => {
    const host = await openRoom(one.url);
    await host.move({ type: 'add-computer', name: 'Robot', skill: 'steady' });
    await host.move({ type: 'start' });
    const live = await host.through(other.url).listen();
    const { version } = await host.move({ type: 'secret', row: '2487' });
    await live.sees({ match: { turn: { type: 'guess', round: 1 } } });
    expect(live.latest().version).toBe(version + guessesOf(live.latest()).length + 1);
  });

  it('answer 503 while the database is lost, and resume by themselves', async () => {
    const [maker, breaker] = await startRound(one.url, 2);
    const live = await maker.through(other.url).listen();
    const move = { id: 'resent', type: 'guess', row: '1234' };
    await postgres.crash();
    expect(outcome(await breaker.send(move))).toBe('503 unavailable');
    expect(outcome(await call(other.url, 'healthz'))).toBe('503 unavailable');
    await postgres.restart();
    await eventually(() => breaker.move(move));
    expect(guessesOf(await breaker.move(move))).toEqual(['1234']);
    await live.sees({ match: { turn: { row: 1 } } });
    expect(outcome(await call(other.url, 'healthz'))).toBe('200');
    const listeners = "select 1 from pg_stat_activity where query like 'listen codebreaker%'";
    await eventually(async () => expect(await runSql(database, listeners)).toHaveLength(2));
  });

  it('lose no answered move when a server or the database crashes during play', async () => {
    const play = await keepPlaying(one.url, 8);
    for (let crash = 0; crash < 2; crash++) {
      await play.advance(40);
      await one.kill('SIGKILL');
      await one.restart();
      await play.advance(40);
      await postgres.crash();
      await postgres.restart();
    }
    await play.advance(40);
    await play.finish();
  });

  it('stop cleanly, having logged no secret', async () => {
    const statuses = await Promise.all([one.kill('SIGTERM'), other.kill('SIGTERM')]);
    if (HAS_SIGNALS) expect(statuses).toEqual([0, 0]);
    expect(one.log()).toContain('store unavailable');
    expect(one.log() + other.log()).not.toMatch(/secret|tokenHash|postgres:\/\//);
  });
});
