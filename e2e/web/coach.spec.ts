import {
  archive,
  button,
  expect,
  heading,
  link,
  open,
  openGame,
  playedRows,
  playRow,
  soloRecord,
  stored,
  tapRow,
  test,
  typeRows,
} from './fixtures.ts';

const panel = (page) => page.getByRole('region', { name: /^Hint/ });
const figures = (page) => page.locator('.figures dd');

test('nothing of the coach is loaded until it is asked for', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await openGame(page, 'medium', '3615');
  await playRow(page, '1234');
  const ofCoach = () => fetched.filter((url) => /coach|hint|thread/i.test(url));
  expect(ofCoach()).toEqual([]);
  await button(page, 'Hint').tap();
  await expect(panel(page)).toContainText('84 codes');
  expect(ofCoach()).not.toEqual([]);
});

test('a hint goes from a proved fact to the best row, and following hints costs nothing', async ({
  page,
}) => {
  await openGame(page, 'easy', '453');
  await playRow(page, '123');
  await button(page, 'Hint').tap();
  await expect(panel(page)).toContainText('6 codes are still possible');
  await expect(panel(page)).toContainText(
    'Orange and purple are in the code. This follows from row 1.',
  );
  await expect(page.locator('.lit')).toContainText('Row 1');
  await button(page, 'Tell me more').tap();
  await expect(panel(page).locator('.secret-list').getByRole('img')).toHaveCount(6);
  await expect(panel(page).locator('.slot-grid li').first()).toContainText('red, orange, purple');
  await button(page, 'Hint').tap();

  for (let rows = 1; (await stored(page, 'game.easy')).finishedAt === undefined; rows++) {
    await expect(playedRows(page)).toHaveCount(rows);
    await button(page, 'Hint').tap();
    await button(page, 'Tell me more').tap();
    await button(page, 'Tell me more').tap();
    await expect(panel(page).getByRole('img')).toBeVisible();
    await button(page, 'Place it').tap();
    await button(page, 'Confirm row').tap();
  }
  await link(page, 'Review').tap();
  await expect(figures(page).first()).toHaveText('3.27');
  await expect(figures(page).nth(1)).toHaveText(/^\+?0\.00$/);
  await expect.poll(async () => (await archive(page))[0]?.help.hints).toBeGreaterThan(3);
});

test('a board too large for the coach says so, and stays playable', async ({ page }) => {
  await open(page, 'play/8-10-8-12');
  await button(page, 'Hint').tap();
  await expect(panel(page)).toContainText('at most 1,000,000');
  await playRow(page, '1');
  await expect(playedRows(page)).toHaveCount(1);
  expect(await stored(page, 'game.8-10-8-12')).not.toHaveProperty('help');
});

test('the guard names what rules a row out, and is noted in the record', async ({ page }) => {
  await open(page, 'play/medium', {
    settings: { guard: true, knowsTheBoard: true },
    'game.medium': soloRecord('medium', '3615', ['1234']),
  });
  await page.waitForLoadState('networkidle');
  for (const [row, reason] of [
    ['215', 'slot 4 is empty'],
    ['2155', 'purple is repeated'],
    ['1256', 'row 1 would have scored 2 exact, 0 misplaced'],
  ]) {
    await playRow(page, row);
    await expect(page.getByRole('dialog')).toContainText(reason);
    await button(page, 'Change it').tap();
    for (let pegs = row.length; pegs > 0; pegs--) await button(page, 'Erase').tap();
  }
  await playRow(page, '2156');
  await expect(playedRows(page)).toHaveCount(2);
  expect((await stored(page, 'game.medium')).help).toEqual({ guard: true });
});

test('a review adds up, explains a wasted row, and leads to practice outside the statistics', async ({
  page,
}) => {
  await openGame(page, 'medium', '3615', ['1234', '2156', '3561', '3651']);
  await playRow(page, '3615');
  await link(page, 'Review').tap();
  await expect(figures(page)).toHaveCount(3);
  const shown = (await figures(page).allInnerTexts()).map((text) => Number(text.replace('−', '-')));
  expect(shown[0]).toBe(3.99);
  expect(shown[0] + shown[1] + shown[2]).toBeCloseTo(5, 9);
  await expect(page.locator('.judgement small').first()).toHaveText('360 → 84');
  const detail = page.locator('details[open]');
  await expect(detail).toContainText('row 2 would have scored 1 exact, 2 misplaced');
  await button(detail, 'Retry from here').tap();

  await expect(heading(page, 'Practice')).toBeVisible();
  await expect(playedRows(page)).toHaveText([
    /0 exact, 2 misplaced/,
    /0 exact, 3 misplaced/,
    /1 exact, 3 misplaced/,
  ]);
  await playRow(page, (await stored(page, 'game.practice')).secret);
  await page.goto('./#/stats');
  await expect(figures(page)).toHaveText(['1', '1', '1', '1']);
  await expect(page.getByText(`Rows lost per game so far: ${shown[1].toFixed(2)}`)).toBeVisible();

  const workers = [];
  page.on('worker', (worker) => workers.push(worker));
  await page.reload();
  await expect(page.getByText('Rows lost per game so far')).toBeVisible();
  expect(workers).toEqual([]);
  await link(page, 'History').tap();
  await link(page, /^Medium/).tap();
  await expect(heading(page, 'Review')).toBeVisible();
});

test('a lost game is told where it slipped', async ({ page }) => {
  const lost = soloRecord('easy', '452', ['123', '451', '111'], { gaveUp: true });
  await open(page, `review/${lost.id}`, { [`finished.${lost.id}`]: lost });
  await expect(page.getByText('It slipped at row 3')).toBeVisible();
  await expect(page.getByText('The code was').getByRole('img')).toHaveAccessibleName(
    'orange, purple, yellow',
  );
});

test('a finished round of a match has a review, and the round in play has none', async ({
  page,
}) => {
  const rounds = [
    { secret: '2487', guesses: ['1235', '2487'] },
    { secret: '1234', guesses: ['5678'] },
  ];
  const record = {
    format: 1,
    mode: 'table',
    id: 'match',
    board: 'table',
    players: ['An', 'Binh'],
    rounds,
  };
  await open(page, 'review/match/1', { match: { record, stage: {}, touchedAt: 1 } });
  await expect(page.getByText('judged by the information they gain')).toBeVisible();
  await expect(page.locator('summary').first()).toContainText('Binh');
  await page.goto('./#/review/match/2');
  await expect(heading(page, 'Nothing here')).toBeVisible();
});

test.describe('the assistant', () => {
  const findings = (page) => page.locator('.findings');

  async function paste(page, text) {
    await link(page, 'Paste').tap();
    await page.getByRole('textbox').fill(text);
    await page.getByRole('button', { name: /^Add \d/ }).tap();
  }

  test('takes rows by tapping, keeps them, and ends solved', async ({ page }) => {
    await open(page, 'assistant');
    await expect(findings(page)).toContainText('1,296 codes');
    await link(page, 'Add a row').tap();
    await tapRow(page, '1122');
    await expect(button(page, 'Save row')).toHaveAccessibleDescription('Choose its clue');
    await page.getByRole('radio', { name: '0' }).first().check();
    await button(page, 'Save row').tap();
    await page.reload();
    await expect(findings(page)).toContainText('256 codes');
    await link(page, 'Enter its clue').tap();
    await page
      .getByRole('group', { name: /^Exact/ })
      .getByRole('radio', { name: '4' })
      .check();
    await button(page, 'Save row').tap();
    await expect(findings(page)).toContainText('Solved');
    await link(page, 'Edit row 2').tap();
    await button(page, 'Delete this row').tap();
    await expect(findings(page)).toContainText('256 codes');
  });

  test('refuses a mistyped line by its number, and reads the colours of one’s own box', async ({
    page,
  }) => {
    await open(page, 'assistant');
    await paste(page, 'red red blue blue 0,0');
    await link(page, /^4 pegs/).tap();
    await button(page, 'yellow').tap();
    await button(page, 'black').tap();
    await button(page, 'Use this board').tap();
    await expect(playedRows(page)).toContainText('red, red, blue, blue');
    await link(page, 'Paste').tap();
    await page.getByRole('textbox').fill('black black black black = 1,0\nred rde red red 0 0');
    await expect(page.getByText(/Line 2.*rde/)).toBeVisible();
    await expect(button(page, 'No rows to add yet')).toBeDisabled();
    await page.getByRole('textbox').fill('black black black black = 1,0');
    await button(page, 'Add 1 row').tap();
    await expect(findings(page)).toContainText('108 codes');
  });

  test('explains an impossible clue, and corrects it in one tap', async ({ page }) => {
    await open(page, 'assistant');
    await paste(page, '1122 0,0\n3456 3,1');
    await expect(playedRows(page).nth(1)).toContainText('This clue can never occur');
    await findings(page)
      .getByRole('button', { name: /If row 2 scored 3 exact, 0 misplaced/ })
      .tap();
    await expect(findings(page)).toContainText('12 codes');
  });

  test('notices swapped numbers, and points at wrong rows once the code is known', async ({
    page,
  }) => {
    await open(page, 'assistant');
    await paste(page, '1111 0,1\n2222 0,1\n5555 0,0');
    await expect(findings(page)).toContainText('its two numbers are swapped');
    await link(page, 'I know the code').tap();
    await typeRows(page, '1234');
    await expect(page.locator('.lit')).toHaveText([/Row 1 was scored/, /Row 2 was scored/]);
    await findings(page)
      .getByRole('button', { name: /^Correct the 2 rows/ })
      .tap();
    await expect(findings(page)).toContainText('Every row was scored correctly');
  });
});

test('the rows behind a hint are scrolled into view, and closing it returns the focus', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openGame(page, 'hard', '12345', ['66777', '11111', '11112', '11121', '11211', '12111']);
  await page.keyboard.press('h');
  await expect(page.locator('.lit').first()).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator('.row.current')).toBeInViewport({ ratio: 0.9 });
  await button(panel(page), 'Close').press('Enter');
  await expect(page.getByRole('button', { name: /^Slot 1/ })).toBeFocused();
});

test('by keyboard, Escape closes a hint and Enter confirms the row that it placed', async ({
  page,
}) => {
  await openGame(page, 'medium', '1234');
  await page.keyboard.press('h');
  await expect(panel(page)).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(panel(page)).toHaveCount(0);
  await page.keyboard.press('h');
  for (const name of ['Tell me more', 'Tell me more']) await button(page, name).press('Enter');
  await expect(panel(page).getByRole('img')).toBeVisible();
  await button(page, 'Place it').press('Enter');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status')).toContainText('Row 1:');
});
