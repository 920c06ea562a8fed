// A line as people bring it: with a label before its guess, and perhaps a note after its clue.
import { type Clue, sameClue } from '../../rules/clue.ts';
import { isLabel, labelText } from '../../rules/palette.ts';
import { emptyRow, rowOf } from '../../rules/row.ts';
import { withoutNumber } from './line.ts';
import type { Entry, Notation, PegStyle, Reading, ReadingError } from './notation.ts';
import { pegsAt, type TypedPeg } from './pegs.ts';
import { phraseAt } from './phrasebook.ts';
import { halvesOf, readGuess } from './row.ts';
import { GAP, isNumber, textOf, type Token } from './tokens.ts';
import { SENSES } from './vocabulary.ts';
import { isAboutClue, isLoneCount, readAnyClue } from './written-clue.ts';

export type Understood = Pick<Entry, 'guess' | 'clue' | 'error' | 'styles'> & {
  readonly note?: string | undefined;
  /** Its clue is one number, as in games that tell only the exact count. */
  readonly isLoneCount?: boolean;
  /** It is plainly meant as a row, and so is no title. */
  readonly isRow?: boolean;
};

/** In tokens. Nothing longer is taken for a label or a clue. */
const LONGEST_LABEL = 8;
const LONGEST_CLUE = 40;

function isCount(tokens: readonly Token[], index: number): boolean {
  return isNumber(tokens[index]) || typeof phraseAt(SENSES, tokens, index)?.meaning === 'number';
}

/** A note may follow a clue only where it cannot be the clue's own mistyped end. */
function isNote(clue: readonly Token[], note: readonly Token[]): boolean {
  const [first] = note;
  const isApart = !!first && (first.gap === GAP.firm || /\/\/|\s\p{Pd}+\s/u.test(first.separator));
  const hasBothCounts = clue.filter((_, index) => isCount(clue, index)).length === 2;
  const hasCount = note.some((_, index) => isCount(note, index));
  const touchesClue = note.some((_, index) => isAboutClue(note, index));
  if (isAboutClue(note, 0) || (touchesClue && (hasCount || !hasBothCounts))) return false;
  if (!note.some(({ kind, key }) => kind === 'word' && key.length > 1)) return false;
  return hasCount ? isApart && hasBothCounts : isApart || hasBothCounts;
}

function clueAndNote(tokens: readonly Token[], notation: Notation): [Reading<Clue>, string?] {
  const whole = readAnyClue(tokens, notation);
  if (whole.ok || whole.error.code !== 'clue-unreadable') return [whole];
  let found: [Reading<Clue>, string?] = [whole];
  // The longest clue, less any last words that add nothing to it.
  for (let end = Math.min(tokens.length - 1, LONGEST_CLUE); end > 0; end--) {
    const [clue, note] = [tokens.slice(0, end), tokens.slice(end)];
    const [read, [longest]] = [readAnyClue(clue, notation), found];
    if (!read.ok || !isNote(clue, note)) continue;
    if (!longest.ok || sameClue(longest.value, read.value)) found = [read, textOf(note)];
  }
  return found;
}

/** The clue at the end of a line whose guess could not be read. */
function finalClue(tokens: readonly Token[], notation: Notation): Clue | undefined {
  for (let start = Math.max(1, tokens.length - LONGEST_CLUE); start < tokens.length; start++) {
    const clue = readAnyClue(tokens.slice(start), notation);
    if (clue.ok && tokens[start]?.gap !== GAP.none) return clue.value;
  }
  return undefined;
}

function stylesOf(pegs: readonly TypedPeg[], tokens: readonly Token[]): PegStyle[] {
  return pegs.map(({ style, end }) =>
    style === 'name' && tokens[end - 1]?.kind === 'symbol' ? 'emoji' : style,
  );
}

/** A spreadsheet takes 079 for a number, and saves 79. */
function withLostZero(
  word: string,
  notation: Notation,
): Pick<Understood, 'guess' | 'error'> | undefined {
  const hasZero =
    notation.palette.length === 10 ||
    notation.palette.some((peg) => isLabel(peg) && labelText(peg) === '0');
  if (!hasZero || !/^(0|[1-9]\d*)$/.test(word) || word.length >= notation.pegs) return undefined;
  const row = word.padStart(notation.pegs, '0');
  const guess = readGuess(row, notation);
  return guess.ok ? { guess: guess.value, error: { code: 'lost-zero', word, row } } : undefined;
}

/** The guess as far as it was understood, with empty slots for the rest. */
function partOf(
  pegs: readonly TypedPeg[],
  error: ReadingError,
  tokens: readonly Token[],
  notation: Notation,
): Understood {
  const slots = pegs.slice(0, notation.pegs).map(({ slot }) => (slot.ok ? slot.value : null));
  const isOneNumber = error.code === 'guess-length' && pegs.every(({ end }) => end === 1);
  const lost = isOneNumber ? withLostZero(tokens[0]?.key ?? '', notation) : undefined;
  return lost ?? { guess: rowOf(slots) + emptyRow(notation.pegs - slots.length), error };
}

/** A table's cell that holds a guess and nothing else. */
export function understandGuess(tokens: readonly Token[], notation: Notation): Understood {
  const guess = readGuess(textOf(tokens), notation);
  const { pegs } = halvesOf(tokens, notation);
  return guess.ok
    ? { guess: guess.value, styles: stylesOf(pegs, tokens) }
    : partOf(pegs, guess.error, tokens, notation);
}

function understandFrom(tokens: readonly Token[], notation: Notation): Understood {
  const { pegs, guess, rest } = halvesOf(tokens, notation);
  if (!guess.ok)
    return { ...partOf(pegs, guess.error, tokens, notation), clue: finalClue(tokens, notation) };
  const [clue, note] = clueAndNote(rest, notation);
  const known = { guess: guess.value, styles: stylesOf(pegs, tokens) };
  return clue.ok
    ? { ...known, clue: clue.value, note }
    : { ...known, error: clue.error, isLoneCount: isLoneCount(rest) };
}

/**
 * Where a guess may begin after words of any kind: behind a colon, or at a run of digits. Elsewhere
 * the word before could be a mistyped peg.
 */
function guessStarts(tokens: readonly Token[], notation: Notation): number[] {
  const starts = [];
  for (const [index, token] of tokens.slice(0, LONGEST_LABEL + 1).entries()) {
    const isRun =
      token.kind === 'digits' && token.key.length === notation.pegs && token.gap > GAP.none;
    const isAfterWords = tokens
      .slice(0, index)
      .some(({ kind, key }) => kind === 'word' && key.length > 1);
    if (isAfterWords && (isRun || token.separator.includes(':'))) starts.push(index);
    // A label has no pegs in it, beyond a small number.
    const isPeg =
      token.kind === 'digits'
        ? token.key.length > 2 || isRun
        : pegsAt(tokens, index, notation).some(({ style, slot }) => slot.ok && style === 'name');
    if (isPeg) break;
  }
  return starts;
}

/** `position` is the number that the row would have. */
export function understandLine(
  tokens: readonly Token[],
  notation: Notation,
  position: number,
): Understood {
  const plain = understandFrom(withoutNumber(tokens, notation, position), notation);
  if (plain.styles) return plain;
  const labelled = guessStarts(tokens, notation).map((start) =>
    understandFrom(tokens.slice(start), notation),
  );
  const pegsIn = ({ guess = '' }: Understood): number => guess.replaceAll('_', '').length;
  // If no guess is whole, the fault to report is in the likeliest one.
  const likeliest = labelled.reduce(
    (best, next) => (pegsIn(next) > pegsIn(best) ? next : best),
    plain,
  );
  return labelled.find(({ styles }) => styles) ?? likeliest;
}

/** A clue on a line of its own, under its guess. */
export function understandClue(tokens: readonly Token[], notation: Notation): Clue | undefined {
  if (readGuess(textOf(tokens), notation).ok) return undefined;
  const clue = readAnyClue(tokens, notation);
  return clue.ok ? clue.value : undefined;
}
