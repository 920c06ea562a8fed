import { button, expect, heading, link, open, soloRecord, test, typeRows } from './fixtures.ts';

for (const [locale, level, red, marker, clue, won] of [
  ['en-US', 'Medium', 'red', 'RE', '2 exact, 1 misplaced', 'Cracked in 2'],
  ['vi-VN', 'Trung cấp', 'đỏ', 'RO', '2 đúng vị trí, 1 sai vị trí', 'Giải xong trong 2 hàng'],
  ['ms-MY', 'Pertengahan', 'merah', 'ME', '2 betul tempat, 1 salah tempat', 'Pecah dalam 2 baris'],
  ['fr-CA', 'Moyen', 'rouge', 'RO', '2 bien placés, 1 mal placé', 'Trouvé en 2'],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test('a game is played in the browser’s language', async ({ page }) => {
      await open(page, '', { 'game.medium': soloRecord('medium', '1234') });
      await expect(page.locator('html')).toHaveAttribute('lang', locale.slice(0, 2));
      await link(page, new RegExp(`^${level}`)).tap();
      await expect(button(page, red)).toHaveText(marker);
      await typeRows(page, '1354');
      await expect(page.getByRole('status')).toContainText(clue);
      await typeRows(page, '1234');
      await expect(heading(page, won)).toBeVisible();
    });
  });
}

test.describe('a language that the game does not speak', () => {
  test.use({ locale: 'de-DE' });

  test('falls back to English, and a choice is remembered', async ({ page }) => {
    await page.goto('./');
    await page.getByRole('combobox', { name: 'Language' }).selectOption('Tiếng Việt');
    await expect(link(page, /^Dễ/)).toBeVisible();
    await page.reload();
    await expect(link(page, /^Dễ/)).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'vi');
  });
});
