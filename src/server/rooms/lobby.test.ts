import { randomUUID } from 'node:crypto';
import { afterAll, expect, it } from 'vitest';
import { openRoom, outcome, seatPlayers } from '../client.testing.ts';
import { startTestServer } from '../server.testing.ts';

const server = await startTestServer();
const { url } = server;
afterAll(server.close);

const namesOf = (view) => view.seats.map(({ name }) => name);

it('starts with the host’s options and seat order', async () => {
  const [host, guest] = await seatPlayers(url, 2, { house: { rowsCount: true } });
  await host.move({ type: 'options', board: 'table-advanced', house: { noReplays: true } });
  await host.move({ type: 'options', length: 6 });
  expect(await host.move({ type: 'order', players: [1, 0] })).toMatchObject({ seat: 1, host: 1 });
  expect((await host.move({ type: 'start' })).match).toMatchObject({
    board: { id: 'table-advanced' },
    length: 6,
    house: { rowsCount: true, noReplays: true },
    players: ['Binh', 'An'],
  });
  await guest.move({ type: 'secret', row: '1111' });
  expect(outcome(await host.send({ type: 'options', length: 2 }))).toBe('409 already-started');
});

it.each([
  { type: 'start' },
  { type: 'options', length: 4 },
  { type: 'order', players: [1, 0] },
  { type: 'add-computer', name: 'Robot', skill: 'casual' },
  { type: 'remove', player: 0 },
])('leaves $type to the host', async (move) => {
  const [, guest] = await seatPlayers(url, 2);
  expect(outcome(await guest.send(move))).toBe('403 not-host');
});

it.each([
  [{ type: 'order', players: [0] }, '409 seats-changed'],
  [{ type: 'order', players: [0, 0] }, '409 seats-changed'],
  [{ type: 'order', players: [0, 1, 1] }, '409 seats-changed'],
  [{ type: 'order', players: [0, 7] }, '409 seats-changed'],
  [{ type: 'remove', player: 7 }, '409 no-player'],
  [{ type: 'options', length: 22 }, '400 match-length'],
  [{ type: 'add-computer', name: 'binh', skill: 'casual' }, '409 name-taken'],
  [{ type: 'add-computer', name: '\u2800', skill: 'casual' }, '400 name-empty'],
  [{ type: 'secret', row: '1234' }, '409 not-started'],
])('refuses %j', async (move, expected) => {
  const [host] = await seatPlayers(url, 2);
  expect(outcome(await host.send(move))).toBe(expected);
});

it('does not start with one player', async () => {
  expect(outcome(await (await openRoom(url)).send({ type: 'start' }))).toBe('409 player-count');
});

it('does not revive a removed seat’s token when its id joins again', async () => {
  const [host, id] = [await openRoom(url), randomUUID()];
  const guest = await host.join('Binh', id);
  await host.move({ type: 'remove', player: 1 });
  expect((await host.join('Binh', id)).token).not.toBe(guest.token);
  expect(outcome(await guest.read())).toBe('401 wrong-token');
});

it('passes the host’s role to a person, and to the next arrival once nobody is left', async () => {
  const host = await openRoom(url);
  await host.move({ type: 'add-computer', name: 'Robot', skill: 'casual' });
  const guest = await host.join('Binh');
  expect(await host.move({ type: 'leave' })).toMatchObject({ seat: null, host: 1 });
  expect(await guest.move({ type: 'leave' })).toMatchObject({ host: null });
  const view = await (await host.join('Chi')).move({ type: 'start' });
  expect(namesOf(view)).toEqual(['Robot', 'Chi']);
});

it('lets a guest take over after two minutes of waiting, also from a connected host', async () => {
  const host = await openRoom(url);
  await host.listen();
  server.skip(600_000);
  const guest = await host.join('Binh');
  const takeOver = async (player) => outcome(await player.send({ type: 'take-host' }));
  expect(await takeOver(guest)).toBe('409 host-present');
  server.skip(120_000);
  expect(await takeOver(host)).toBe('409 host-present');
  expect(await takeOver(guest)).toBe('200');
  await guest.move({ type: 'start' });
});
