import { expect, it } from 'vitest';
import { ok, refuse } from '../../../rules/result.ts';
import { withBrowser } from './browser.testing.ts';

const browser = withBrowser();
const KEY = 'codebreaker.score';
const text = (format, data) => JSON.stringify({ format, data });

/** Format 1 was a number, and format 2 is a list. */
async function open(more = {}) {
  const { entry, writeTogether } = await import('./entry.ts');
  const health = await import('./health.ts');
  const codec = {
    upgrades: [(data) => [data.valueOf()]],
    decode: (data) => (Array.isArray(data) ? ok(data) : refuse('damaged')),
    ...more,
  };
  return { score: entry('score', codec), other: entry('other', codec), writeTogether, ...health };
}

function writeInAnotherTab(data) {
  browser.stored[KEY] = text(2, data);
  browser.page.dispatchEvent(Object.assign(new Event('storage'), { key: KEY }));
}

it('reads an older format through its upgrade, and writes the latest', async () => {
  browser.stored[KEY] = text(1, 7);
  const { score } = await open();
  expect(score.read()).toEqual([7]);
  expect(browser.stored[KEY]).toBe(text(1, 7));
  score.write([7, 8]);
  expect(browser.stored[KEY]).toBe(text(2, [7, 8]));
});

it.each([
  ['newer', text(3, [1])],
  ['damaged', text(2, 'words')],
  ['damaged', text(1, null)],
  ['damaged', text(0, [1])],
  ['damaged', '{"format": 2, "da'],
])('steps past %s data and leaves it as it is: %s', async (fault, stored) => {
  browser.stored[KEY] = stored;
  const { score, setAside } = await open();
  expect(score.read()).toBeNull();
  score.write([1]);
  expect({ ...browser.stored }).toEqual({ [KEY]: stored, [`${KEY}~2`]: text(2, [1]) });
  expect([...setAside.value]).toEqual([['score', fault]]);
});

it('follows another tab', async () => {
  const { score } = await open();
  score.write([1]);
  writeInAnotherTab([2]);
  expect(score.current.value).toEqual([2]);
});

it('stores what two tabs agree on, where an entry can reconcile them', async () => {
  const { score } = await open({ reconcile: (theirs, mine) => [...theirs, ...mine] });
  score.write([1]);
  writeInAnotherTab([2]);
  expect(browser.stored[KEY]).toBe(text(2, [2, 1]));
});

it('keeps in memory what does not fit, and stores it once there is room', async () => {
  const { score, other, isSaving } = await open();
  browser.room = 0;
  score.write([1]);
  expect([score.read(), isSaving.value, browser.stored[KEY]]).toEqual([[1], false, undefined]);
  browser.room = Infinity;
  other.write([2]);
  expect([isSaving.value, browser.stored[KEY]]).toEqual([true, text(2, [1])]);
});

it('writes several values together or not at all', async () => {
  const { score, other, writeTogether } = await open();
  score.write([1]);
  browser.room = 30;
  const values = new Map([
    [score, [2]],
    [other, Array(20).fill(3)],
  ]);
  expect(writeTogether(values)).toBeNull();
  expect({ ...browser.stored }).toEqual({ [KEY]: text(2, [1]) });
});
