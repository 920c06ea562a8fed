// Above the rows a line may be skipped, but only if nothing in it suggests a mistyped row.
import { isClue, labelAt } from './clue.ts';
import { withoutLabel } from './line.ts';
import type { Notation } from './notation.ts';
import { isOffBoard, pegsAt, shortMeaning, type TypedPeg } from './pegs.ts';
import { GAP, isNumber, type Token } from './tokens.ts';
import { readAnyClue } from './written-clue.ts';

/** A header ends with the names of the clue's two columns; a reversed one has misplaced first. */
export type Heading = 'title' | 'header' | 'reversed-header';

/** The longest clue, in tokens: eight marks, then "2 đúng vị trí, 1 sai vị trí". */
const LONGEST_CLUE = 16;

/** "RRY" or "RRYX" is a guess gone wrong, while "Bob" in "Bob’s game" is a word. */
function opensWithInitials(tokens: readonly Token[], notation: Notation): boolean {
  const [first] = tokens;
  if (first?.kind !== 'word') return false;
  if (tokens.length > 1 && first.text !== first.text.toUpperCase()) return false;
  const letters = Array.from(first.text, (letter) => shortMeaning(letter, notation));
  const pegs = letters.filter((letter) => letter && !isOffBoard(letter)).length;
  return pegs >= 2 && letters.length - pegs <= (letters.length >= notation.pegs ? 1 : 0);
}

function hasRunOfPegs(tokens: readonly Token[], notation: Notation): boolean {
  let previous: TypedPeg | undefined;
  for (let index = 0; index < tokens.length; index = previous?.end ?? index + 1) {
    const pegs = pegsAt(tokens, index, notation);
    if (pegs.length > 1 && pegs.every(({ style }) => style !== 'initial')) return true;
    const peg = pegs.length === 1 ? pegs[0] : undefined;
    // A digit beside a letter is a column's name, such as "p1".
    if (peg && previous && (peg.style === 'digit') === (previous.style === 'digit')) return true;
    previous = peg;
  }
  return opensWithInitials(tokens, notation);
}

function hasClue(tokens: readonly Token[], notation: Notation): boolean {
  const { language } = notation;
  return tokens.some((token, index) => {
    const label = tokens[index + 1];
    const isCount = isNumber(token) && label !== undefined && label.gap <= GAP.space;
    if (isCount && labelAt(tokens, index + 1, language)) return true;
    if (tokens.length - index > LONGEST_CLUE) return false;
    const end = tokens.slice(index);
    // Many a title ends in words that another game has for a clue, so these need more before them.
    const followsGuess = index >= notation.pegs - 1 && token.gap >= GAP.comma && end.length > 2;
    return isClue(end, language) || (followsGuess && readAnyClue(end, notation).ok);
  });
}

/** Finds "black, white" or "exact, misplaced" at the end of a line. */
function clueColumns(
  tokens: readonly Token[],
  { language }: Notation,
): { readonly start: number; readonly isReversed: boolean } | undefined {
  for (const [start, token] of tokens.entries()) {
    const first = labelAt(tokens, start, language);
    const second = first && labelAt(tokens, first.end, language);
    if (!first || second?.end !== tokens.length || first.role === second.role) continue;
    // After anything but "Guess", the letters "B W" are a clue.
    if (token.key.length > 1 || start === 0)
      return { start, isReversed: first.role === 'misplaced' };
  }
  return undefined;
}

/** What a line above the rows is, unless it has a run of two pegs or a clue. */
export function headingOf(line: readonly Token[], notation: Notation): Heading | undefined {
  const tokens = withoutLabel(line);
  const isNamed = (start: number): boolean => start > 0 || tokens.length < line.length;
  const columns = clueColumns(tokens, notation);
  const header = columns && isNamed(columns.start) ? columns : undefined;
  const words = tokens.slice(0, header?.start);
  if (hasRunOfPegs(words, notation) || hasClue(words, notation)) return undefined;
  if (!header) return 'title';
  return header.isReversed ? 'reversed-header' : 'header';
}
