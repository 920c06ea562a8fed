import { expect, it } from 'vitest';
import { makePuzzle } from '../../coach/puzzle.ts';
import { BOARDS } from '../../rules/board.ts';
import { withBrowser } from '../platform/storage/browser.testing.ts';

withBrowser();

const load = async () => ({ ...(await import('./puzzles.ts')), ...(await import('./ladder.ts')) });

it('counts a puzzle once, and adds what the first release counted', async () => {
  const { notePuzzle, countSolved, storedProgress } = await load();
  storedProgress.write({ easy: { solved: 3 } });
  for (const solved of ['2026-01-01', '2026-01-02'])
    notePuzzle('a', BOARDS.easy, () => ({ solved }));
  notePuzzle('b', BOARDS.easy, () => ({ hints: 1 }));
  expect([countSolved('easy'), countSolved('medium')]).toEqual([4, 0]);
});

it('climbs the ladder only by solves without a hint', async () => {
  const { notePuzzle, ladderStanding } = await load();
  const solve = (code, hints) =>
    notePuzzle(code, BOARDS.easy, () => ({ series: 'ladder-1', solved: '2026-01-01', hints }));
  solve('a', 0);
  solve('b', 2);
  expect(ladderStanding()).toEqual({ level: 1, solves: 1 });
  solve('c', 0);
  expect(ladderStanding()).toEqual({ level: 2, solves: 0 });
});

it('has a puzzle for every level of the ladder', async () => {
  const { LADDER } = await load();
  const made = LADDER.map(([id, grade]) => makePuzzle({ board: BOARDS[id], seed: 1, grade }).value);
  expect(made.map(({ board, grade }) => [board.id, grade])).toEqual(LADDER);
});

it('merges two logs: the first solve stands, and no hint is forgotten', async () => {
  const { mergeLogs } = await load();
  const notes = (more) => ({ board: 'easy', begun: '2026-01-01', ...more });
  const mine = { a: notes({ solved: '2026-01-03' }), b: notes({ hints: 1 }), c: notes({}) };
  const theirs = {
    a: notes({ solved: '2026-01-02', hints: 2 }),
    b: notes({ hints: 3 }),
    d: notes({}),
  };
  expect(mergeLogs(mine, theirs)).toMatchObject({ ...mine, ...theirs });
});

it('merges lessons to the most stars and every mended slip', async () => {
  const { mergeLearning } = await import('./lessons.ts');
  const mine = { stars: { first: 3, nothing: 1 }, mended: ['a/1'] };
  expect(
    mergeLearning(mine, { stars: { first: 2, nothing: 2, spent: 1 }, mended: ['b/0', 'a/1'] }),
  ).toEqual({ stars: { first: 3, nothing: 2, spent: 1 }, mended: ['a/1', 'b/0'] });
});
