// The library's entry, with real threads. They run the built solver.
import { expect, it } from 'vitest';
import { BOARDS } from './rules/board.ts';
import { custom } from './solver/positions.testing.ts';
import * as library from './solver.ts';

const { nextGuess, playStrategy } = library;

it('exports only what it promises to keep', () => {
  expect(Object.keys(library).sort()).toEqual(['loadSolver', 'nextGuess', 'playStrategy']);
});

it('finds the next guess in a thread', async () => {
  expect((await nextGuess('medium', [])).value).toEqual({ guess: '1123', proved: true });
  const knuth = await nextGuess(custom(4, 6), [], { method: 'minimax' });
  expect(knuth.value).toEqual({ guess: '1122', proved: false });
});

it('plays the same strategy on one thread and on three', async () => {
  const play = (threads) => playStrategy(custom(4, 6), 'optimal', { threads, tree: true });
  const one = await play(1);
  expect(one.value.total).toBe(5625);
  expect(await play(3)).toEqual(one);
});

it('stops work that would not end, when aborted', async () => {
  const signal = AbortSignal.timeout(200);
  const endless = [
    nextGuess(BOARDS.hard, [], { method: 'optimal', signal }),
    playStrategy(BOARDS.hard, 'optimal', { threads: 1, signal }),
  ];
  const ended = await Promise.allSettled(endless);
  expect(ended.map(({ reason }) => reason.name)).toEqual(['TimeoutError', 'TimeoutError']);
});

it.each([
  [custom(8, 6), 'best', 1, 'board-too-large'],
  [BOARDS.easy, 'fastest', 1, 'unknown-method'],
  [BOARDS.easy, 'best', 0, 'thread-count'],
  [BOARDS.easy, 'best', 1.5, 'thread-count'],
])('refuses %j by %s on %d threads', async (board, method, threads, code) => {
  expect((await playStrategy(board, method, { threads })).error.code).toBe(code);
});
