import { randomUUID } from 'node:crypto';
import { afterAll, describe, expect, it } from 'vitest';
import { replay } from '../../rules/record/replay.ts';
import { tableOutcome } from '../../rules/table/view.ts';
import {
  call,
  guessesOf,
  openRoom,
  outcome,
  playRows,
  seatPlayers,
  startRound,
  visitor,
} from '../client.testing.ts';
import { startTestServer } from '../server.testing.ts';

const server = await startTestServer();
const { url } = server;
afterAll(server.close);

describe('opening and joining', () => {
  it('seats people in order of arrival, up to five', async () => {
    const players = await seatPlayers(url, 5);
    const views = await Promise.all(players.map((player) => player.view()));
    expect(views.map((view) => view.seat)).toEqual([0, 1, 2, 3, 4]);
    expect(views[0]).toMatchObject({
      host: 0,
      started: false,
      match: { finished: false, rounds: [] },
    });
    expect(outcome(await players[0].ask('seats', { name: 'Fay' }))).toBe('409 room-full');
  });

  it('gives the same seat for the same id, also at once and after the start', async () => {
    const [opening, joining] = [randomUUID(), randomUUID()];
    const [host, again] = await Promise.all([1, 2].map(() => openRoom(url, { id: opening })));
    expect([again.room, again.token]).toEqual([host.room, host.token]);
    const [guest, twin] = await Promise.all([1, 2].map(() => host.join('Binh', joining)));
    expect(twin.token).toBe(guest.token);
    expect((await host.move({ type: 'start' })).seats).toHaveLength(2);
    expect((await host.join('Binh', joining)).token).toBe(guest.token);
    expect(outcome(await host.ask('seats', { name: 'Chi' }))).toBe('409 already-started');
  });

  it('gives the last seat to one of those who race for it', async () => {
    const [host] = await seatPlayers(url, 4);
    const answers = await Promise.all(['X', 'Y', 'Z'].map((name) => host.ask('seats', { name })));
    expect(answers.map(outcome).sort()).toEqual(['201', '409 room-full', '409 room-full']);
  });

  it('finds a room by its code as people type it', async () => {
    const { room } = await openRoom(url);
    const typed = `${room.slice(0, 4)}-${room.slice(4)}`.toLowerCase();
    expect((await visitor(url, typed).view()).seats[0].name).toBe('An');
  });

  it.each([
    '<img src=x onerror=alert(1)>'.slice(0, 24),
    "'); drop table rooms;--",
    'a\0b',
    '\ud83d',
    'Đặng 👩‍👩‍👧',
  ])('keeps the name %j as it is', async (name) => {
    expect((await (await openRoom(url, { name })).view()).seats[0].name).toBe(name);
  });

  it('refuses a name that looks like one at the table', async () => {
    const host = await openRoom(url);
    expect(outcome(await host.ask('seats', { name: ' AN ' }))).toBe('409 name-taken');
  });
});

describe('bad requests', () => {
  const wish = { name: 'An', board: 'table' };

  it.each([
    [{ board: 'table' }, '400 missing-field', '“name” is missing'],
    [{ ...wish, name: 7 }, '400 bad-field', '“name” is not valid. Expected: string'],
    [{ ...wish, board: 'easy' }, '400 bad-field', 'Expected: "table", "table-advanced".'],
    [{ ...wish, house: { noReplays: 1 } }, '400 bad-field', '“house.noReplays”'],
    [{ ...wish, id: 'short' }, '400 bad-field', 'Expected: a string of 16 to 128 characters.'],
    [{ ...wish, length: 3 }, '400 match-length', 'even'],
    [{ ...wish, name: ' ' }, '400 name-empty', 'name'],
    [{ ...wish, name: 'x'.repeat(25) }, '400 name-too-long', '24'],
    [{ ...wish, padding: 'x'.repeat(4096) }, '413 body-too-large', '4 kB'],
    ['{"name":', '400 bad-body', 'JSON'],
    ['{"__proto__":{"name":"An"},"board":"table"}', '400 bad-body', 'JSON'],
    ['[]', '400 bad-body', 'JSON'],
    ['null', '400 bad-body', 'JSON'],
    ['', '400 bad-body', 'JSON'],
  ])('refuses to open a room: case %#', async (body, expected, words) => {
    const answer = await call(url, 'api/rooms', { body });
    expect(outcome(answer)).toBe(expected);
    expect(answer.body.message).toContain(words);
  });

  it('takes JSON only', async () => {
    const headers = { 'content-type': 'text/plain' };
    expect(outcome(await call(url, 'api/rooms', { body: wish, headers }))).toBe('415 not-json');
  });

  it.each([
    [{ type: 'cheat' }, '400 bad-field'],
    [{ type: 'guess' }, '400 missing-field'],
    [{ type: 'guess', row: '1234', id: undefined }, '400 missing-field'],
    [{ type: 'guess', row: 1234 }, '400 bad-field'],
    [{ type: 'guess', row: '1234', at: { round: 0, row: -1 } }, '400 bad-field'],
    [{ type: 'guess', row: '12_4' }, '400 row-incomplete'],
    [{ type: 'guess', row: '1239' }, '400 colour-off-board'],
    [{ type: 'guess', row: '1234', at: { round: 0, row: 1 } }, '409 stale-turn'],
    [{ type: 'guess', row: '1234', at: { round: 0, row: 0, match: 2 } }, '409 stale-turn'],
    [{ type: 'secret', row: '1234' }, '409 round-not-over'],
    [{ type: 'rematch' }, '409 not-finished'],
  ])('refuses the move %j, and changes nothing', async (move, expected) => {
    const [, breaker] = await startRound(url, 2);
    const before = await breaker.view();
    expect(outcome(await breaker.send(move))).toBe(expected);
    expect(await breaker.view()).toEqual(before);
  });

  it.each([
    ['api/rooms/BCDFGHJK', '404 no-room'],
    ['api/rooms/%00', '404 no-room'],
    ['api/rooms/%', '400 bad-request'],
    ['api/nothing', '404 not-found'],
  ])('answers %s with %s', async (path, expected) => {
    expect(outcome(await call(url, path))).toBe(expected);
  });
});

describe('a match', () => {
  it('is played to its end, and leaves a record that replays to the same outcome', async () => {
    const players = await startRound(url, 3, '2487', { house: { rowsCount: true } });
    const view = await playRows(players, '2478', '2487', '1234', '1234', '5678', '8765', '5678');
    expect(view.match).toMatchObject({ finished: true, totals: [5, 16, 21], winners: [2] });
    expect(view.match).toMatchObject(tableOutcome(replay(view.result.record).value));
    expect(view.result).toMatchObject({ seat: 1, record: { players: ['An', 'Binh', 'Chi'] } });
    expect(outcome(await players[0].send({ type: 'guess', row: '1234' }))).toBe('409 match-over');
  });

  it('applies an id once for each seat, and a refused move does not use it up', async () => {
    const [, first, second] = await startRound(url, 3);
    const move = { id: 'one', type: 'guess', row: '1235' };
    expect(outcome(await second.send(move))).toBe('409 out-of-turn');
    const answers = await Promise.all(
      [1, 2, 3].map(() => first.move({ ...move, at: { round: 0, row: 0 } })),
    );
    expect(answers.map(guessesOf)).toEqual([['1235'], ['1235'], ['1235']]);
    await second.move({ ...move, row: '1236' });
    expect(guessesOf(await first.move({ ...move, row: '8888' }))).toEqual(['1235', '1236']);
  });

  it('has a rematch in which the next seat makes first, and keeps the last result', async () => {
    const [an, binh] = await startRound(url, 2);
    const ending = await playRows([an, binh], '2487', '1234', '1234');
    const view = await an.move({ type: 'rematch' });
    expect(view).toMatchObject({ seat: 1, matches: 2, result: { ...ending.result, seat: 0 } });
    expect(view.match).toMatchObject({ players: ['Binh', 'An'], rounds: [], turn: { seat: 0 } });
    expect(outcome(await binh.send({ type: 'rematch' }))).toBe('409 not-finished');
    const next = await playRows([binh, an], '1234', '1234', '1234', '1234');
    expect(next.result.record.id).not.toBe(ending.result.record.id);
  });

  it('can go back to the lobby, where a watcher may join', async () => {
    const players = await startRound(url, 2);
    await playRows(players, '2487', '1234', '1234');
    expect(await players[1].move({ type: 'reopen' })).toMatchObject({ started: false });
    expect(await (await players[0].join('Chi')).view()).toMatchObject({
      seat: 2,
      result: { seat: null },
    });
  });

  it('lets computer players make and break codes', async () => {
    const host = await openRoom(url);
    await host.move({ type: 'add-computer', name: 'Robot', skill: 'expert' });
    await host.move({ type: 'order', players: [1, 0] });
    const live = await host.listen();
    await host.move({ type: 'start' });
    await live.sees({ match: { turn: { type: 'guess' } } });
    expect(live.latest().match.rounds[0]).not.toHaveProperty('secret');
    for (let row = 0; row < 12; row++) await host.move({ type: 'guess', row: '1111' });
    await host.move({ type: 'secret', row: '2487' });
    await live.sees({
      match: { totals: [2, 0] },
      result: { record: { computers: ['expert', null] } },
    });
  });
});
