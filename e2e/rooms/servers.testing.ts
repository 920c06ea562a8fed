import { randomUUID } from 'node:crypto';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { serveBuild } from '../../scripts/serve-build.ts';
import { eventually, guessesOf, outcome, startRound } from '../../src/server/client.testing.ts';

/** The built command as a process of its own, which ends with the test. */
export async function serve(...options) {
  const server = await serveBuild(...options);
  onTestFinished(server.stop);
  return server;
}

/** With its log, which a server that was ended outright leaves beside it. */
export function removeDatabase(folder) {
  for (const name of readdirSync(folder))
    if (name.startsWith('rooms.db')) rmSync(join(folder, name));
}

export const UNLIMITED = ['--rate-limit', '0'];

/** Sends a move as the page does: again under the same id, until it has an answer. */
export async function insist(player, move) {
  for (let attempt = 0; attempt < 2000; attempt++) {
    const answer = await player.send(move).catch(() => null);
    if (answer && answer.status !== 503) return answer;
    await sleep(20);
  }
  throw new Error('The move was never answered.');
}

/**
 * Plays matches in several rooms until `finish`, which checks that each room holds exactly the
 * moves that were answered. They carry no `at`, so only their ids keep a resent one from counting twice.
 */
export async function keepPlaying(url, rooms) {
  const tables = await Promise.all(
    Array.from({ length: rooms }, () => startRound(url, 2, '8765', { length: 20 })),
  );
  let [answered, isFinishing] = [0, false];

  async function play(players) {
    let view = await players[0].view();
    let guesses = [];
    while (!isFinishing) {
      const { type = 'rematch', seat = 0 } = view.match.turn ?? {};
      const row =
        type === 'secret'
          ? '8765'
          : (guesses.length % 256).toString(4).padStart(4, '0').replace(/0/g, '4');
      const answer = await insist(players[seat], { id: randomUUID(), type, row });
      expect(outcome(answer)).toBe('200');
      if (type === 'guess') guesses.push(row);
      if (type === 'rematch') [guesses, players] = [[], players.toReversed()];
      expect([answer.body.version, guessesOf(answer.body)]).toEqual([view.version + 1, guesses]);
      view = answer.body;
      answered++;
    }
    const { version, match } = await players[view.seat].view();
    expect({ version, match }).toEqual({ version: view.version, match: view.match });
  }

  const playing = Promise.all(tables.map(play));
  playing.catch(() => (isFinishing = true));
  onTestFinished(() => void (isFinishing = true));
  return {
    async advance(moves) {
      const goal = answered + moves;
      await Promise.race([
        playing,
        eventually(() => expect(answered).toBeGreaterThanOrEqual(goal)),
      ]);
    },
    async finish() {
      isFinishing = true;
      await playing;
    },
  };
}

/** Races rival guesses for each row of a round, sent through the servers in turn. */
export async function expectOneWinnerEachRow(urls) {
  const [, breaker] = await startRound(urls[0], 2, '8765');
  const winners = [];
  for (let row = 0; row < 12; row++) {
    const rivals = ['1111', '2222', '3333', '4444'];
    const answers = await Promise.all(
      rivals.map((guess, index) =>
        breaker
          .through(urls[index % urls.length])
          .send({ type: 'guess', row: guess, at: { round: 0, row } }),
      ),
    );
    expect(answers.map(outcome).sort()).toEqual(['200', ...Array(3).fill('409 stale-turn')]);
    winners.push(rivals[answers.findIndex(({ status }) => status === 200)]);
  }
  expect(guessesOf(await breaker.view())).toEqual(winners);
}
