// A "#" opens a comment, except where it is a spreadsheet's error or numbers a row.
import { LINE_LIMIT, readLine, tokensIn, withoutLabel } from './line.ts';
import { type Understood, understandLine } from './loose-line.ts';
import type { Notation } from './notation.ts';

const ERROR_CELL =
  /#(?:(?:DIV\/0|REF|VALUE|VALEUR|NUM|NOMBRE|NULL?|SPILL|CALC|ERROR)!|(?:NAME|NOM)\?|N\/A\b)|^#{3,}(?=[,;\t]\s*\d)/;
/** "Guess #1", and "#1:" by itself. */
const AFTER_WORD = /^[^#]*\p{L}\s*#\s?\d{1,3}\b/u;
const LEADING = /^\s*#(\d{1,3})[\s.:)]+/;

/** What a spreadsheet leaves in a cell that it could not work out. */
export function errorCellIn(text: string): string | undefined {
  return ERROR_CELL.exec(text)?.[0];
}

/** A line with whatever comment it has. Undefined if there is nothing else on it. */
export function understandText(
  text: string,
  notation: Notation,
  position: number,
): Understood | undefined {
  const tokens = readLine(text);
  if (!tokens.ok) return { error: tokens.error };
  const plain =
    tokens.value.length > 0 ? understandLine(tokens.value, notation, position) : undefined;
  if ((plain && !plain.error) || text.length > LINE_LIMIT) return plain;
  const word = errorCellIn(text.trim());
  if (word && text.indexOf(word) === text.indexOf('#')) {
    const rest = understandLine(tokensIn(text.replace(word, 'cell')), notation, position);
    return { ...rest, error: { code: 'error-cell', word }, isRow: true };
  }
  if (!AFTER_WORD.test(text)) return plain;
  const whole = understandLine(tokensIn(text.replace('#', ' ')), notation, position);
  const isLabelled = withoutLabel(tokens.value).length === 0;
  return whole.styles || (isLabelled && whole.clue) ? { ...whole, isRow: true } : plain;
}

/** Whether a comment is a row that was set aside, or else one that its writer meant to number. */
export function hidesRow(comment: string, notation: Notation): boolean {
  const text = LEADING.test(comment)
    ? comment.replace(LEADING, '$1. ')
    : comment.replace(/^\s*#(?=\S)/, '');
  const tokens = tokensIn(text);
  return tokens.length > 0 && !understandLine(tokens, notation, 0).error;
}

/** "#1", "#2" number the rows where no other line is one. Among other rows they are comments. */
export function withRowNumbers(lines: readonly string[], notation: Notation): readonly string[] {
  const first = lines.find((line) => LEADING.test(line));
  if (first === undefined || !hidesRow(first, notation)) return lines;
  const hasOtherRow = lines.some(
    (line) => line.trim() !== '' && understandText(line, notation, 1)?.styles,
  );
  return hasOtherRow ? lines : lines.map((line) => line.replace(LEADING, '$1. '));
}
