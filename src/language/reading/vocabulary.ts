// The words of typed rows, gathered from the folders of all languages, which are read at once.
import { HUES, type Hue } from '../../rules/palette.ts';
import type { Catalogue } from '../catalogue.ts';
import { byLanguage, LANGUAGES, type Language } from '../languages.ts';
import { keyOf, makePhrasebook, type Phrasebook } from './phrasebook.ts';
import { fold } from './tokens.ts';

/** A folder's `words.json`: what people type, besides the names of the colours. */
interface Words {
  /** Other names. One that stands under two colours is asked about, if both are on the board. */
  readonly colours: Readonly<Partial<Record<Hue, readonly string[]>>>;
  readonly emptySlot: readonly string[];
  readonly exact: readonly string[];
  readonly misplaced: readonly string[];
  /** Single words for a clue without marks. */
  readonly noMarks: readonly string[];
  /** Single words inside a clue that add nothing: "2 black pegs and 1 white". */
  readonly fillers: readonly string[];
  /** What may open a row, as in "Guess 3:". */
  readonly rowLabels: readonly string[];
}

const wordsOf = byLanguage(
  import.meta.glob<Words>('../messages/*/words.json', { eager: true, import: 'default' }),
);

const coloursOf = byLanguage(
  import.meta.glob<Catalogue['colours']>('../messages/*/colours.json', {
    eager: true,
    import: 'default',
  }),
);

const EMOJI: Readonly<Record<Hue, readonly string[]>> = {
  red: ['🔴', '🟥', '❤'],
  yellow: ['🟡', '🟨', '💛'],
  blue: ['🔵', '🟦', '💙'],
  orange: ['🟠', '🟧', '🧡'],
  purple: ['🟣', '🟪', '💜'],
  green: ['🟢', '🟩', '💚'],
  brown: ['🟤', '🟫', '🤎'],
  pink: ['🩷'],
  white: ['⚪', '⬜', '🤍'],
  silver: ['🩶'],
  black: ['⚫', '⬛', '🖤'],
};

function everyones(kind: Exclude<keyof Words, 'colours'>): string[] {
  return LANGUAGES.flatMap((language) => wordsOf(language)[kind]);
}

function namesOf(hue: Hue): string[] {
  return LANGUAGES.map((language) => coloursOf(language).name[hue]);
}

function initialOf(hue: Hue, language: Language): string {
  return fold(coloursOf(language).name[hue]).charAt(0);
}

/** Each phrase with all the colours that go by it. */
function huesByPhrase(phrasesOf: (hue: Hue) => readonly string[]): Phrasebook<readonly Hue[]> {
  const hues = new Map<string, Hue[]>();
  for (const hue of HUES) {
    for (const key of new Set(phrasesOf(hue).map(keyOf)))
      hues.set(key, [...(hues.get(key) ?? []), hue]);
  }
  return hues;
}

/** The colours that a name can mean, or none for an empty slot. */
export const PEG_NAMES: Phrasebook<readonly Hue[]> = new Map([
  ...huesByPhrase((hue) => [
    ...namesOf(hue),
    ...LANGUAGES.flatMap((language) => wordsOf(language).colours[hue] ?? []),
    ...EMOJI[hue],
  ]),
  ...makePhrasebook<readonly Hue[]>([[[], everyones('emptySlot')]]),
]);

/** The colours that each marker and each initial can mean, by language. */
export const SHORT_FORMS = new Map(
  LANGUAGES.map((language) => [
    language,
    huesByPhrase((hue) => [coloursOf(language).marker[hue], initialOf(hue, language)]),
  ]),
);

/** What a part of a clue counts. B is exact as "black" and misplaced in "2A1B" or as "blanc". */
export type Role = 'exact' | 'misplaced' | 'either';

export const CLUE_WORDS = makePhrasebook<Role>([
  ['exact', [...namesOf('black'), ...namesOf('red'), ...everyones('exact')]],
  ['misplaced', [...namesOf('white'), ...everyones('misplaced')]],
]);

/** Characters that stand for one small peg each, and may also label a count. */
const MARKS = makePhrasebook<Role>([
  ['exact', ['x', 'r', '●', '•', '■', '⚫', '⬛', '🔴']],
  ['misplaced', ['o', 'w', '○', '◦', '◯', '□', '⚪', '⬜']],
  ['either', ['b']],
]);

/** Letters that only label a count: "2A1B", and "2B1C" for bulls and cows. */
export const COUNT_LETTERS = makePhrasebook<Role>([
  ['exact', ['a']],
  ['misplaced', ['c']],
]);

/** Besides those, a language has its own initials of black and white. */
export function roleOfMark(mark: string, language: Language): Role | undefined {
  const isExact = mark === initialOf('black', language);
  const isMisplaced = mark === initialOf('white', language);
  return MARKS.get(mark) ?? (isExact === isMisplaced ? undefined : isExact ? 'exact' : 'misplaced');
}

/** As in French, where B is "blanc". */
export function hasWhiteB(language: Language): boolean {
  return initialOf('white', language) === 'b';
}

export const NO_MARKS = new Set(everyones('noMarks').map(fold));
export const CLUE_FILLERS = new Set(['&', ...everyones('fillers').map(fold)]);
export const ROW_LABELS = makePhrasebook([[true, everyones('rowLabels')]]);
