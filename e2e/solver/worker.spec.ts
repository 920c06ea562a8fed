import { expect, test } from '@playwright/test';
import { servePage } from '../../bench/solver/serve-page.ts';
import { BOARDS } from '../../src/rules/board.ts';
import { score } from '../../src/rules/clue.ts';

let site;
test.beforeAll(async () => (site = await servePage()));
test.afterAll(() => site.close());
test.beforeEach(({ page }) => page.goto(site.url));

const ask = (page, input) =>
  page.evaluate((input) => window.workers.run('nextGuess', input), input);

test('a browser gives the guesses that Node does, proved or not', async ({ page }) => {
  const { nextGuess } = await import('codebreaker/solver');
  const guesses = ['1__2__', '334455', '7_1_6_', '261573', '615272'];
  const game = guesses.map((guess) => ({ guess, ...score('612271', guess) }));
  const proved = [];
  for (let played = 0; played <= game.length; played++) {
    const rows = game.slice(0, played);
    const answer = await ask(page, { board: BOARDS.extreme, rows });
    expect(answer).toEqual(await nextGuess(BOARDS.extreme, rows));
    proved.push(answer.value.proved);
  }
  expect(new Set(proved)).toEqual(new Set([false, true]));
});

test('the worker starts with the first job, and loads only the book it needs', async ({ page }) => {
  expect(page.workers()).toEqual([]);
  await ask(page, { board: BOARDS.table, rows: [] });
  const loaded = await page
    .workers()[0]
    .evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(loaded.join()).toMatch(/\/under\/a\/path\/assets\/table-/);
  expect(loaded.join()).not.toMatch(/extreme|hard/);
});

test('the page runs on during a search that would not end, and can abort it', async ({ page }) => {
  const ending = await page.evaluate(
    (board) =>
      window.workers
        .run(
          'nextGuess',
          { board, rows: [], method: 'optimal' },
          { signal: AbortSignal.timeout(500) },
        )
        .catch((reason) => reason.name),
    BOARDS.hard,
  );
  expect(ending).toBe('TimeoutError');
  expect((await ask(page, { board: BOARDS.medium, rows: [] })).value.guess).toBe('1123');
});

test('a worker that cannot load fails its job, and the next job tries again', async ({ page }) => {
  const input = { board: BOARDS.easy, rows: [] };
  await page.context().route(/browser-thread/, (route) => route.abort());
  await expect(ask(page, input)).rejects.toThrow('The worker did not load.');
  await page.context().unrouteAll();
  expect((await ask(page, input)).ok).toBe(true);
});
