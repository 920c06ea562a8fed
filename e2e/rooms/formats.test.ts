// The files in formats/ were written by a release. Never edit one: add another beside it.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import Libsql from 'libsql';
import { expect, it } from 'vitest';
import { guessesOf, playRows, visitor } from '../../src/server/client.testing.ts';
import { launch } from '../command/process.testing.ts';
import { serve } from './servers.testing.ts';

const ROOM = 'X4FVGCJT';
const TOKENS = [
  'y20m-qf0FzmgCVgP1xFl_jdvSt8qa8bNT7-ihq7Kba0',
  'eSOa3FGRP6VuYD2nc5njX9wV_qM3jEZUb9eSPg04510',
];
const kept = (name) => readFileSync(new URL(`formats/${name}`, import.meta.url), 'utf8');

function loadDatabase(folder) {
  const database = new Libsql(join(folder, 'rooms.db'));
  database.exec(kept('database-1.sql'));
  // Or the room would have expired by the time that this runs.
  database.exec(`update rooms set active_at = ${Date.now()}`);
  database.close();
}

async function restoreBackup(folder) {
  const file = join(folder, 'backup.jsonl.gz');
  writeFileSync(file, gzipSync(kept('backup-1.jsonl')));
  expect((await launch(['serve', '--data', folder, '--restore', file]).ended).status).toBe(0);
}

it.each([
  ['database', loadDatabase],
  ['backup', restoreBackup],
])('carries on a rematch from a %s of format 1, with the same tokens', async (_, load) => {
  const server = await serve();
  await server.kill('SIGTERM');
  rmSync(join(server.dataFolder, 'rooms.db'));
  await load(server.dataFolder);
  await server.restart();

  const players = TOKENS.map((token) => visitor(server.url, ROOM, token));
  expect(await players[1].view()).toMatchObject({
    seat: 1,
    host: 1,
    matches: 2,
    match: { players: ['Binh', 'An'] },
    result: { seat: 0, record: { rounds: [{ secret: '2487' }, { secret: '1234' }] } },
  });
  const view = await playRows(players, '5678');
  expect(guessesOf(view)).toEqual(['8765', '5678']);
  expect(view.match.rounds[0].secret).toBe('5678');
});
