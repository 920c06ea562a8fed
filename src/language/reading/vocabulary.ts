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
  /** `marks` are those of its words, or of the above, that can be written once for each mark. */
  readonly otherGames: Lists<'exact' | 'misplaced' | 'marks' | 'nothing'>;
  /** The words for 0, for 1, and so on. */
  readonly numbers: readonly (readonly string[])[];
  /** What clues in sentences are made of. `among` makes a count part of the one before: "only one". */
  readonly sentences: Lists<'all' | 'right' | 'wrong' | 'place' | 'negation' | 'among' | 'asides'>;
  /**
   * What a table calls its columns. A `row` is the guess only where no column is called that: "code"
   * may be the secret. The words for a clue may also stand before one.
   */
  readonly columns: Lists<'guess' | 'row' | 'peg' | 'clue' | 'total'>;
}

type Lists<Name extends string> = Readonly<Record<Name, readonly string[]>>;

const wordsOf = byLanguage(
  import.meta.glob<Words>('../messages/*/words.json', { eager: true, import: 'default' }),
);

const coloursOf = byLanguage(
  import.meta.glob<Catalogue['colours']>('../messages/*/colours.json', {
    eager: true,
    import: 'default',
  }),
);

export const EMOJI: Readonly<Record<Hue, readonly string[]>> = {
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

function everyones(list: (words: Words) => readonly string[] | undefined): string[] {
  return LANGUAGES.flatMap((language) => list(wordsOf(language)) ?? []);
}

function namesOf(hue: Hue): string[] {
  return LANGUAGES.map((language) => coloursOf(language).name[hue]);
}

export function initialOf(hue: Hue, language: Language): string {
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
  ...makePhrasebook<readonly Hue[]>([[[], everyones((words) => words.emptySlot)]]),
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
  ['exact', [...namesOf('black'), ...namesOf('red'), ...everyones((words) => words.exact)]],
  ['misplaced', [...namesOf('white'), ...everyones((words) => words.misplaced)]],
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

export const NO_MARKS = new Set(everyones((words) => words.noMarks).map(fold));
export const CLUE_FILLERS = new Set(['&', ...everyones((words) => words.fillers).map(fold)]);
export const ROW_LABELS = makePhrasebook([[true, everyones((words) => words.rowLabels)]]);

/** What a word does in a clue that is written out. A number is itself. */
export type Sense = number | 'exact' | 'misplaced' | 'nothing' | keyof Words['sentences'];

const SENTENCE_PARTS = ['asides', 'all', 'right', 'wrong', 'place', 'negation', 'among'] as const;

/** Where a word has two senses, the later one here holds. */
function sensesIn({ columns, sentences, numbers, otherGames }: Words): Phrasebook<Sense> {
  return makePhrasebook<Sense>([
    ['asides', [...CLUE_FILLERS, ...columns.clue]],
    ...SENTENCE_PARTS.map((part) => [part, sentences[part]] as const),
    ...numbers.map((words, count) => [count, words] as const),
    ['nothing', otherGames.nothing],
    ['exact', ['🐂', ...otherGames.exact]],
    ['misplaced', ['🐄', '🐮', ...otherGames.misplaced]],
    ...Array.from(CLUE_WORDS, ([key, role]) => [role as Sense, [key]] as const),
  ]);
}

/** A sentence is read in one language at a time: without accents, French "bon" is Vietnamese "four". */
export const SENSES_BY_LANGUAGE = LANGUAGES.map((language) => sensesIn(wordsOf(language)));

/** For a word by itself. The earlier language wins. */
export const SENSES: Phrasebook<Sense> = new Map(
  [...SENSES_BY_LANGUAGE].reverse().flatMap((senses) => [...senses]),
);

export const NEGATIONS = new Set(everyones((words) => words.sentences.negation).map(keyOf));

export const MARK_WORDS = new Set(
  [
    '🐂',
    '🐄',
    '🐮',
    ...namesOf('black'),
    ...namesOf('white'),
    ...everyones((words) => words.otherGames.marks),
  ].map(keyOf),
);

export const COLUMN_WORDS = makePhrasebook(
  (['guess', 'row', 'peg', 'clue', 'total'] as const).map(
    (kind) => [kind, everyones((words) => words.columns[kind])] as const,
  ),
);
