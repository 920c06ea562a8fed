import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { HUES } from '../rules/palette.ts';
import { hueMarker, hueName } from './hues.ts';
import { chooseLanguage, LANGUAGES } from './languages.ts';
import { describeClue } from './phrases.ts';
import { loadVoice } from './voice.testing.ts';

const folder = (language) => new URL(`messages/${language}/`, import.meta.url);
const flatten = (messages, prefix = '') =>
  Object.entries(messages).flatMap(([key, message]) =>
    typeof message === 'string' ? [[prefix + key, message]] : flatten(message, `${prefix}${key}.`),
  );
const read = (language, file) =>
  new Map(flatten(JSON.parse(readFileSync(new URL(file, folder(language)), 'utf8'))));
const placeholders = (message) => [...new Set(message.match(/(?<=\{\{)\w+/g))].sort();
const files = readdirSync(folder('en'));

describe.each(LANGUAGES)('the %s catalogue', (language) => {
  const hasSingular = new Intl.PluralRules(language).select(1) === 'one';

  it('has the same parts as English', () => {
    expect(readdirSync(folder(language))).toEqual(files);
  });

  it.each(files)('has every message of %s, with its plurals and placeholders', (file) => {
    const english = read('en', file);
    const translated = read(language, file);
    const expected = [...english.keys()].filter((key) => hasSingular || !key.endsWith('_one'));
    expect([...translated.keys()].sort()).toEqual(expected.sort());
    for (const [key, message] of translated) {
      expect(message.trim(), key).not.toBe('');
      expect(message, key).toBe(message.normalize('NFC'));
      if (key.endsWith('_one')) {
        expect(translated.has(key.replace(/one$/, 'other')), key).toBe(true);
      } else {
        expect(placeholders(message), key).toEqual(placeholders(english.get(key)));
      }
      if (key.endsWith('_other') && hasSingular) {
        expect(translated.has(key.replace(/other$/, 'one')), key).toBe(true);
      }
    }
  });

  it('tells all colours apart by name and by marker', () => {
    expect(new Set(HUES.map((hue) => hueName(hue, language))).size).toBe(HUES.length);
    expect(new Set(HUES.map((hue) => hueMarker(hue, language))).size).toBe(HUES.length);
  });
});

it('uses the plural rules of each language', async () => {
  const [en, vi, fr] = await Promise.all(['en', 'vi', 'fr'].map((code) => loadVoice(code, [])));
  const rows = ({ t }) => [0, 1, 2, 1_000_000].map((count) => t('rows', { count }));
  expect(rows(en)).toEqual(['0 rows', '1 row', '2 rows', '1000000 rows']);
  expect(rows(vi)).toEqual(['0 hàng', '1 hàng', '2 hàng', '1000000 hàng']);
  expect(rows(fr)).toEqual(['0 ligne', '1 ligne', '2 lignes', '1000000 lignes']);
  expect(describeClue(fr, { exact: 1, misplaced: 2 })).toBe('1 bien placé, 2 mal placés');
});

it('leaves what people typed as it is', async () => {
  const { t } = await loadVoice('en', []);
  const board = '<b>$t(emptySlot) {{boards}} $&';
  expect(t('errors:unknown-board', { board, boards: 'easy' })).toBe(
    `There is no board called “${board}”. The boards are: easy.`,
  );
});

it.each([
  [['fr-CA', 'en'], 'fr'],
  [['de', 'ms-MY'], 'ms'],
  [['vi_VN.UTF-8'], 'vi'],
  [['fry', 'C'], 'en'],
  [[], 'en'],
])('chooses a language from %j', (locales, language) => {
  expect(chooseLanguage(locales)).toBe(language);
});
