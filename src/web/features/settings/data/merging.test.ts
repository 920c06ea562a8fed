import { expect, it } from 'vitest';
import { unwrap } from '../../../../rules/result.ts';
import { withBrowser } from '../../../platform/storage/browser.testing.ts';

const browser = withBrowser();

const game = (id, guesses, notes = {}) => ({
  format: 1,
  mode: 'solo',
  board: 'medium',
  secret: '1234',
  id,
  guesses,
  ...notes,
});
const editor = (id, row) => ({ game: id, touchedAt: 1, draft: { row, selected: 0 }, crossed: [] });

/** Answers with the entries that an import changes, and with what it leaves in the file. */
async function merge(here, inFile, { finishedHere = [], finishedInFile = [] } = {}) {
  for (const [name, data] of Object.entries(here))
    browser.stored[`codebreaker.${name}`] = JSON.stringify({ format: 1, data });
  const { mergeRule, planImport } = await import('./merging.ts');
  const { decodePlayed } = await import('../../../games/multiplayer.ts');
  const played = (records) => records.map((record) => unwrap(decodePlayed(record)));
  const entries = new Map(
    Object.entries(inFile).map(([name, data]) => [
      name,
      unwrap(mergeRule(name).entry.decode(data, 1)),
    ]),
  );
  const plan = planImport({ games: played(finishedInFile), entries }, played(finishedHere));
  const changed = Object.keys({ ...here, ...inFile }).flatMap((name) => {
    const { entry } = mergeRule(name);
    const value = plan.changes.get(entry);
    return plan.changes.has(entry) ? [[name, value?.record ?? value]] : [];
  });
  return { changed: Object.fromEntries(changed), left: plan.left.map(({ what }) => what) };
}

it('takes a game that has gone further, with its half-filled row', async () => {
  const further = {
    'game.medium': game('a', ['1111', '2222']),
    'desk.medium': editor('a', '3___'),
  };
  const { changed, left } = await merge({ 'game.medium': game('a', ['1111']) }, further);
  expect(changed['game.medium'].guesses).toEqual(['1111', '2222']);
  expect(changed['desk.medium'].draft.row).toBe('3___');
  expect(left).toEqual([]);
});

it('keeps a game that is begun here, and names the other and its notes', async () => {
  const here = { 'game.medium': game('a', ['1111']), 'desk.medium': editor('a', '5___') };
  const there = { 'game.medium': game('b', ['2222']), 'desk.medium': editor('b', '6___') };
  expect(await merge(here, there)).toEqual({ changed: {}, left: ['unfinished', 'notes'] });
});

it('replaces a board that was only looked at', async () => {
  const merged = await merge(
    { 'game.medium': game('a', []) },
    { 'game.medium': game('b', ['2222']) },
  );
  expect(merged.changed['game.medium'].id).toBe('b');
});

it('ends a day that the file has finished, and gives none a second try', async () => {
  const [place, day] = ['game.daily-2026-03-01', { daily: '2026-03-01' }];
  const finished = [game('a', ['1234'], day)];
  const begun = { [place]: game('b', ['1111'], day) };
  expect((await merge(begun, {}, { finishedInFile: finished })).changed).toEqual({ [place]: null });
  expect((await merge(begun, begun, { finishedHere: finished })).left).toEqual(['second-try']);
});

it('names a finished game that ended otherwise here', async () => {
  const games = {
    finishedHere: [game('a', ['1234'])],
    finishedInFile: [game('a', ['1111', '1234'])],
  };
  expect((await merge({}, {}, games)).left).toEqual(['other-ending']);
});

it('adds settings that are not chosen here, and keeps those that are', async () => {
  expect(
    await merge({ settings: { theme: 'dark' } }, { settings: { theme: 'light', sound: true } }),
  ).toEqual({
    changed: { settings: { theme: 'dark', sound: true } },
    left: ['settings'],
  });
});

it('keeps the higher count of solved puzzles', async () => {
  const { changed } = await merge(
    { puzzles: { easy: { solved: 3 }, hard: { solved: 1 } } },
    { puzzles: { easy: { solved: 2 }, hard: { solved: 4 } } },
  );
  expect(changed.puzzles).toMatchObject({ easy: { solved: 3 }, hard: { solved: 4 } });
});

it('never moves the key to a seat', async () => {
  const { mergeRule } = await import('./merging.ts');
  expect(mergeRule('room.BCDF2345')).toBeUndefined();
});
