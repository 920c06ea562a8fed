import type { Hue } from '../../rules/palette.ts';
import { ok, refuse } from '../../rules/result.ts';
import { type Slot, slotsOf } from '../../rules/row.ts';
import type { Notation, Reading } from './notation.ts';
import { phraseAt } from './phrasebook.ts';
import { fold, GAP, type Gap, textOf, type Token } from './tokens.ts';
import { PEG_NAMES, SHORT_FORMS } from './vocabulary.ts';

/** Something typed for one slot. Its colour may yet be off the board, or ambiguous. */
export interface TypedPeg {
  readonly slot: Reading<Slot>;
  readonly style: 'digit' | 'name' | 'marker' | 'initial' | 'empty';
  readonly gap: Gap;
  /** The index of the token after the one that holds this peg. */
  readonly end: number;
}

type Meaning = Pick<TypedPeg, 'slot' | 'style'>;

const EMPTY_SLOT: Meaning = { slot: ok(null), style: 'empty' };
const isBlank = (text: string): boolean => text === '_' || text === '?';

function onBoard(word: string, hues: readonly Hue[], { palette }: Notation): Reading<Slot> {
  const choices = palette.flatMap((hue, colour) =>
    hues.some((named) => named === hue) ? [colour] : [],
  );
  const [colour] = choices;
  if (colour === undefined) return refuse({ code: 'off-board', word });
  return choices.length === 1 ? ok(colour) : refuse({ code: 'ambiguous-colour', word, choices });
}

function digitMeaning(word: string, { palette }: Notation): Meaning {
  if (isBlank(word)) return EMPTY_SLOT;
  const colour = slotsOf(word)[0] ?? palette.length;
  const slot = colour < palette.length ? ok(colour) : refuse({ code: 'off-board', word });
  return { slot, style: 'digit' };
}

/** A marker, an initial or an empty slot. */
export function shortMeaning(word: string, notation: Notation): Meaning | undefined {
  if (isBlank(word)) return EMPTY_SLOT;
  const key = fold(word);
  const hues = SHORT_FORMS.get(notation.language)?.get(key);
  if (!hues) return undefined;
  return { slot: onBoard(word, hues, notation), style: key.length === 1 ? 'initial' : 'marker' };
}

function allShortMeanings(words: readonly string[], notation: Notation): Meaning[] | undefined {
  const meanings = words.map((word) => shortMeaning(word, notation));
  return meanings.every((meaning) => meaning !== undefined) ? meanings : undefined;
}

/** A whole guess in one word: "REREYEBL" in markers, or "RRYB" in initials. */
function runTogether(word: string, notation: Notation): Meaning[] | undefined {
  const markers = allShortMeanings(word.match(/[_?]|[^]{1,2}/gu) ?? [], notation);
  const isWhole = markers?.length === notation.pegs && markers.every((m) => m.style !== 'initial');
  return isWhole ? markers : allShortMeanings(Array.from(word), notation);
}

function wordMeanings(
  tokens: readonly Token[],
  index: number,
  word: string,
  notation: Notation,
): Meaning[] | undefined {
  const short = shortMeaning(word, notation);
  if (index > 0 && !/^[_?]+$/.test(word)) return short && [short];
  // On two pegs "OR" is the marker when another peg follows it, and otherwise two initials.
  const isAlone = (): boolean => pegsAt(tokens, 1, notation).every((peg) => peg.style === 'digit');
  if (short && !(index === 0 && notation.pegs === 2 && isAlone())) return [short];
  return runTogether(word, notation) ?? (short && [short]);
}

/** The pegs that the token at an index begins: one for a name, several for "1123", or none. */
export function pegsAt(tokens: readonly Token[], index: number, notation: Notation): TypedPeg[] {
  const token = tokens[index];
  if (!token) return [];
  const name = phraseAt(PEG_NAMES, tokens, index);
  if (name) {
    const { meaning: hues, end } = name;
    const slot = onBoard(textOf(tokens.slice(index, end)), hues, notation);
    const meaning: Meaning = hues.length > 0 ? { slot, style: 'name' } : EMPTY_SLOT;
    return [{ ...meaning, gap: token.gap, end }];
  }
  const meanings =
    token.kind === 'digits'
      ? Array.from(token.text, (digit) => digitMeaning(digit, notation))
      : wordMeanings(tokens, index, token.text, notation);
  return (meanings ?? []).map((meaning, offset) => ({
    ...meaning,
    gap: offset === 0 ? token.gap : GAP.none,
    end: index + 1,
  }));
}

/** Everything from the start of a line that can be taken for pegs. */
export function leadingPegs(tokens: readonly Token[], notation: Notation): TypedPeg[] {
  const pegs: TypedPeg[] = [];
  for (;;) {
    const next = pegsAt(tokens, pegs.at(-1)?.end ?? 0, notation);
    if (next.length === 0) return pegs;
    pegs.push(...next);
  }
}

export function isOffBoard({ slot }: Meaning): boolean {
  return !slot.ok && slot.error.code === 'off-board';
}
