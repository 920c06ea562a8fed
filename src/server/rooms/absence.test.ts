import { randomUUID } from 'node:crypto';
import { afterAll, describe, expect, it } from 'vitest';
import { guessesOf, openRoom, outcome, playRows, startRound } from '../client.testing.ts';
import { startTestServer } from '../server.testing.ts';

const server = await startTestServer();
const { url } = server;
afterAll(server.close);

describe('a stand-in', () => {
  const standIn = (player) => ({ type: 'stand-in', player });

  it('may be called after two minutes of a player’s own turn, and its rows are marked', async () => {
    const [an, binh, chi] = await startRound(url, 3, '2487', { board: 'table-advanced' });
    server.skip(119_000);
    await binh.move({ type: 'guess', row: '1111' });
    server.skip(60_000);
    expect(outcome(await an.send(standIn(2)))).toBe('409 too-soon');
    const live = await an.listen();
    expect(live.latest().overdue).toBe(false);
    server.skip(60_000);
    await live.sees({ overdue: true });
    expect(outcome(await an.send(standIn(1)))).toBe('409 too-soon');
    expect(outcome(await chi.send(standIn(2)))).toBe('409 no-player');
    await an.move(standIn(2));
    await live.sees({ overdue: false, standInRows: [{ round: 0, row: 1 }] });
    expect(live.latest().match.rounds[0].rows.map((row) => row.seat)).toEqual([1, 2]);
  });

  it('may be called at once for a player who left, whose role as host passes on', async () => {
    const [an, binh] = await startRound(url, 2);
    expect(await an.move({ type: 'leave' })).toMatchObject({
      host: 1,
      seats: [{ left: true }, {}],
    });
    await binh.move(standIn(0));
    const live = await binh.listen();
    await binh.move({ type: 'guess', row: '2487' });
    await binh.move({ type: 'secret', row: '1234' });
    await live.sees({ match: { finished: true } });
    const { match, result } = live.latest();
    expect(result.record.standInRows).toEqual(
      match.rounds[1].rows.map((_, row) => ({ round: 1, row })),
    );
    // One player is too few for a rematch.
    expect(await binh.move({ type: 'rematch' })).toMatchObject({
      started: false,
      seats: [{ name: 'Binh' }],
    });
  });

  it('gives way when the player comes back', async () => {
    const slow = await startTestServer({ computerPauseMs: 3_600_000 });
    const [an, binh] = await startRound(slow.url, 2);
    await binh.move({ type: 'leave' });
    await an.move(standIn(1));
    const back = await binh.move({ type: 'return' });
    expect(back.seats[1]).toMatchObject({ left: false, standIn: false });
    const view = await binh.move({ type: 'guess', row: '1111', at: { round: 0, row: 0 } });
    expect([guessesOf(view), view.standInRows]).toEqual([['1111'], []]);
    await slow.close();
  });
});

describe('asking for a seat back', () => {
  it('gives a watcher’s view until another player approves, then replaces the token', async () => {
    const [[an, binh], id] = [await startRound(url, 2), randomUUID()];
    const [asker, oldLive] = [await an.claim(1, id), await binh.listen()];
    expect((await an.claim(1, id)).token).toBe(asker.token);
    const live = await asker.listen();
    expect(live.latest()).toMatchObject({ seat: null, claims: [{ player: 1, yours: true }] });
    const [{ key, yours }] = (await an.view()).claims;
    expect(yours).toBe(false);
    expect(outcome(await asker.send({ type: 'approve', claim: key }))).toBe('403 not-seated');
    await an.move({ type: 'approve', claim: key });
    await live.sees({ seat: 1, claims: [] });
    expect(await oldLive.closed).toBe(4401);
    expect(outcome(await binh.read())).toBe('401 wrong-token');
    await asker.move({ type: 'guess', row: '1234' });
  });

  it('ends when it is declined, or when a later request replaces it', async () => {
    const [an, binh] = await startRound(url, 2);
    const first = await an.claim(1);
    const [seen] = (await an.view()).claims;
    const second = await an.claim(1);
    expect(outcome(await an.send({ type: 'approve', claim: seen.key }))).toBe('409 no-claim');
    await binh.move({ type: 'decline', claim: (await binh.view()).claims[0].key });
    for (const asker of [first, second])
      expect(outcome(await asker.read())).toBe('401 wrong-token');
  });

  it('is no way for a breaker to see the secret', async () => {
    const [, breaker] = await startRound(url, 2);
    const accomplice = await breaker.claim(0);
    await breaker.move({ type: 'approve', claim: (await breaker.view()).claims[0].key });
    const view = await accomplice.view();
    expect(view.seat).toBe(0);
    expect(view.match.rounds[0]).not.toHaveProperty('secret');
    const ended = await playRows([accomplice, breaker], '2487');
    expect(ended.match.rounds[0].secret).toBe('2487');
  });

  it('is refused for a computer’s seat', async () => {
    const host = await openRoom(url);
    await host.move({ type: 'add-computer', name: 'Robot', skill: 'casual' });
    expect(outcome(await host.ask('claims', { player: 1 }))).toBe('409 no-player');
  });
});
