import { ok, refuse } from '../../rules/result.ts';
import type { Notation, Reading } from './notation.ts';
import { leadingPegs } from './pegs.ts';
import { phraseAt } from './phrasebook.ts';
import { GAP, isNumber, tidy, tokenise, type Token } from './tokens.ts';
import { ROW_LABELS } from './vocabulary.ts';

/** Characters in a line, comment aside: far more than any row needs. */
export const LINE_LIMIT = 1000;

/** A line's tokens without its comment. None at all is a blank line, as are ",,," and "|---|". */
export function readLine(line: string): Reading<Token[]> {
  const content = (line.split('#', 1)[0] ?? '').trim();
  if (content.length > LINE_LIMIT) return refuse({ code: 'line-too-long', max: LINE_LIMIT });
  return ok(tokenise(tidy(content)));
}

/** None for a line that is too long. */
export function tokensIn(line: string): Token[] {
  const tokens = readLine(line);
  return tokens.ok ? tokens.value : [];
}

export function withoutLabel(tokens: readonly Token[]): Token[] {
  return tokens.slice(phraseAt(ROW_LABELS, tokens, 0)?.end ?? 0);
}

/** Whether a leading number is written unlike the guess after it, and so is no peg of it. */
function standsApart(guess: readonly Token[], notation: Notation): boolean {
  const pegs = leadingPegs(guess, notation);
  const [first, second] = pegs;
  if (!first || first.gap === GAP.none) return false;
  const inDigits = pegs.find(({ style }) => style !== 'empty')?.style === 'digit';
  return (
    !inDigits || second?.gap === GAP.none || (first.gap === GAP.firm && second?.gap !== GAP.firm)
  );
}

/**
 * A row without its "3.", "3)", "3:" or "Guess 3". A bare number could be a stray peg, so it only
 * counts when it is the row's `position`, as in the third line "3,1123,2,1".
 */
export function withoutNumber(
  line: readonly Token[],
  notation: Notation,
  position?: number,
): Token[] {
  const tokens = withoutLabel(line);
  const [number, next] = tokens;
  if (!isNumber(number) || number.key.length > 3 || !next) return tokens;
  const rest = tokens.slice(1);
  if (next.text === '.' && next.gap === GAP.none) return rest.slice(1);
  if (next.separator.startsWith(')') && !number.separator.includes('(')) return rest;

  const isLabelled = tokens.length < line.length;
  const isMarked = isLabelled || /^[:)]/.test(next.separator) || Number(number.key) === position;
  const isGuessItself = number.key.length === notation.pegs;
  return isMarked && !isGuessItself && standsApart(rest, notation) ? rest : tokens;
}
