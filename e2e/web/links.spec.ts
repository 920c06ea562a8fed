import { BOARDS } from '../../src/rules/board.ts';
import { puzzleCode } from '../../src/web/games/links/puzzle.ts';
import {
  button,
  expect,
  expectDraft,
  heading,
  link,
  open,
  playedRows,
  playRow,
  test,
  typeRows,
} from './fixtures.ts';

const row = (guess, exact, misplaced) => ({ guess, exact, misplaced });
// Of the six codes that row 2 allows, only 452 has exactly one of row 1's colours, misplaced.
const ROWS = [row('123', 0, 1), row('451', 2, 0)];

test('a challenge travels in a link, and can be tried once', async ({ page, browser, baseURL }) => {
  await open(page, 'challenge');
  await page.getByRole('combobox', { name: 'Board' }).selectOption('Hard');
  await page.getByRole('combobox').blur();
  await typeRows(page, '42247');
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await expect(page.locator('.slots')).toHaveCount(0);
  const address = await page.getByRole('textbox').inputValue();
  expect(address).not.toContain('42247');

  const profile = await browser.newContext({ baseURL });
  const friend = await profile.newPage();
  await friend.goto(address.slice(0, -2));
  await expect(friend.getByText('cut off or has been altered')).toBeVisible();
  await friend.goto(address);
  await typeRows(friend, '22222');
  await expect(friend.getByRole('status')).toContainText('2 exact, 0 misplaced');
  await friend.reload();
  await typeRows(friend, '42247');
  await expect(heading(friend, 'You broke the code!')).toBeVisible();
  await friend.goto('icon.svg');
  await friend.goto(address);
  await expect(heading(friend, 'You broke the code!')).toBeVisible();
  await profile.close();
});

test('a puzzle names the row that a wrong answer contradicts, and hints one fact at a time', async ({
  page,
}) => {
  await open(page, `puzzles/${puzzleCode({ board: BOARDS.easy, rows: ROWS })}`);
  await playRow(page, '453');
  await expect(page.getByRole('region', { name: 'Not quite' })).toContainText(
    'row 1 would have scored 1 exact',
  );
  await expect(page.locator('.lit')).toContainText('Row 1');
  await button(page, 'Hint').tap();
  await expect(page.getByRole('region', { name: 'Hint 1' })).toContainText('This follows from');
  await button(page, 'Another hint').tap();
  await expect(page.getByRole('region', { name: 'Hint 2' }).getByRole('img')).toHaveCount(0);
  await page.reload();
  await expectDraft(page, '453');
  await playRow(page, '2');
  await expect(heading(page, 'Puzzle solved!')).toBeVisible();
});

test('a link whose rows are no puzzle says why', async ({ page }) => {
  await open(page, `puzzles/${puzzleCode({ board: BOARDS.easy, rows: ROWS.slice(0, 1) })}`);
  await expect(page.getByText('This is not a puzzle')).toBeVisible();
});

test('a level keeps its puzzle until it is skipped', async ({ page }) => {
  await open(page, 'puzzles');
  await link(page, /^Extreme/).tap();
  await expect(playedRows(page).first()).toBeVisible();
  const first = page.url();
  await page.goBack();
  await link(page, /^Extreme/).tap();
  await expect(page).toHaveURL(first);
  await button(page, 'Menu').tap();
  await button(page, 'Skip to another puzzle').tap();
  await expect(page).not.toHaveURL(first);
  await expect(playedRows(page).first()).toBeVisible();
  expect(page.url()).not.toBe(first);
});
