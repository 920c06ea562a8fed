import { HUES, type Hue } from '../../rules/palette.ts';
import { hueName } from '../hues.ts';
import { LANGUAGES, type Language } from '../languages.ts';
import { makePhrasebook } from './phrasebook.ts';

// These words live here and not in the catalogues: every language is read at once.

const OTHER_NAMES: Readonly<Record<Hue, readonly string[]>> = {
  red: ['🔴', '🟥', '❤'],
  yellow: ['🟡', '🟨', '💛'],
  blue: ['🔵', '🟦', '💙', 'xanh lam', 'xanh da trời', 'xanh nước biển', 'xanh biển'],
  orange: ['🟠', '🟧', '🧡', 'da cam', 'jingga'],
  purple: ['🟣', '🟪', '💜'],
  green: ['🟢', '🟩', '💚', 'xanh lá cây', 'xanh lục'],
  brown: ['🟤', '🟫', '🤎', 'brun', 'perang'],
  pink: ['🩷', 'merah muda'],
  white: ['⚪', '⬜', '🤍'],
  silver: ['🩶', 'grey', 'gray', 'xám', 'kelabu', 'gris'],
  black: ['⚫', '⬛', '🖤'],
};

function namesOf(hue: Hue): string[] {
  return LANGUAGES.map((language) => hueName(hue, language));
}

/** The colours that a name can mean, or none for an empty slot. */
export const PEG_NAMES = makePhrasebook<readonly Hue[]>([
  ...HUES.map((hue) => [[hue], [...namesOf(hue), ...OTHER_NAMES[hue]]] as const),
  [['blue', 'green'], ['xanh']],
  [[], ['empty slot', 'empty', 'blank', 'ô trống', 'trống']],
  [[], ['petak kosong', 'kosong', 'case vide', 'vide']],
]);

/** What a part of a clue counts. B is exact as "black" and misplaced in "2A1B" or as "blanc". */
export type Role = 'exact' | 'misplaced' | 'either';

export const CLUE_WORDS = makePhrasebook<Role>([
  ['exact', [...namesOf('black'), ...namesOf('red'), 'blacks', 'reds', 'noirs', 'rouges']],
  ['exact', ['exact', 'exacts', 'bull', 'bulls', 'đúng vị trí', 'đúng chỗ', 'betul tempat']],
  ['exact', ['bien placé', 'bien placés', 'bien placée', 'bien placées', 'bp']],
  ['misplaced', [...namesOf('white'), 'whites', 'blancs']],
  ['misplaced', ['misplaced', 'cow', 'cows', 'sai vị trí', 'sai chỗ', 'salah tempat']],
  ['misplaced', ['mal placé', 'mal placés', 'mal placée', 'mal placées', 'mp']],
]);

/** Characters that stand for one small peg each, and may also label a count. */
const MARKS = makePhrasebook<Role>([
  ['exact', ['x', 'r', '●', '•', '■', '⚫', '⬛', '🔴']],
  ['misplaced', ['o', 'w', '○', '◦', '◯', '□', '⚪', '⬜']],
  ['either', ['b']],
]);

/** The initials of black and white, where they are not B and W. */
const LOCAL_MARKS: Readonly<Record<Language, Readonly<Record<string, Role>>>> = {
  en: {},
  vi: { d: 'exact', t: 'misplaced' },
  ms: { h: 'exact', p: 'misplaced' },
  fr: { n: 'exact' },
};

/** Letters that only label a count: "2A1B", and "2B1C" for bulls and cows. */
export const COUNT_LETTERS = makePhrasebook<Role>([
  ['exact', ['a']],
  ['misplaced', ['c']],
]);

export function roleOfMark(mark: string, language: Language): Role | undefined {
  return MARKS.get(mark) ?? (mark.length === 1 ? LOCAL_MARKS[language][mark] : undefined);
}

export const NO_MARKS = new Set(['none', 'nothing', 'khong', 'tiada', 'rien', 'aucun']);

/** Words inside a clue that add nothing: "2 black pegs and 1 white". */
export const CLUE_FILLERS = new Set(['and', 'va', 'dan', 'et', '&', 'peg', 'pegs']);

/** Words that may open a row, as in "Guess 3:". */
export const ROW_LABELS = makePhrasebook([
  [true, ['row', 'guess', 'try', 'turn', 'hàng', 'lần thử', 'lần đoán', 'lượt']],
  [true, ['baris', 'percubaan', 'tekaan', 'ligne', 'essai', 'coup']],
]);
