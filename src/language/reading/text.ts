import type { ScoredRow } from '../../rules/clue.ts';
import { ok, refuse } from '../../rules/result.ts';
import { type Heading, headingOf } from './heading.ts';
import { readLine, withoutNumber } from './line.ts';
import type { Notation, Reading } from './notation.ts';
import { scoredRowOf } from './row.ts';

/** The most that is ever read, in bytes: 1 MB. */
export const SIZE_LIMIT = 1024 * 1024;
export const ROW_LIMIT = 100;
const HEADING_LIMIT = 100;
const LINE_END = /\r\n|[\n\v\f\r\x85\u2028\u2029]/;

export interface TypedRow extends ScoredRow {
  /** Where the row was in the text, counted from 1. */
  readonly line: number;
}

function isTooLarge(input: string): boolean {
  return input.length > SIZE_LIMIT || new TextEncoder().encode(input).length > SIZE_LIMIT;
}

/** Reads a text with a guess and its clue on each line: all of it or none. */
export function readRows(input: string, notation: Notation): Reading<TypedRow[]> {
  if (isTooLarge(input)) return refuse({ code: 'too-large' });
  const lines = input.split(LINE_END);
  const rows: TypedRow[] = [];
  const headings: Heading[] = [];
  for (const [index, text] of lines.entries()) {
    if (text === '') continue;
    const line = index + 1;
    const tokens = readLine(text);
    if (!tokens.ok) return refuse({ ...tokens.error, line });
    if (tokens.value.length === 0) continue;

    const row = scoredRowOf(withoutNumber(tokens.value, notation, rows.length + 1), notation);
    if (row.ok) {
      if (rows.length === ROW_LIMIT) return refuse({ code: 'too-many-rows', max: ROW_LIMIT, line });
      rows.push({ ...row.value, line });
      continue;
    }
    const mayBeHeading = rows.length === 0 && headings.length < HEADING_LIMIT;
    const heading = mayBeHeading ? headingOf(tokens.value, notation) : undefined;
    if (!heading) return refuse({ ...row.error, line });
    if (heading === 'reversed-header') return refuse({ code: 'header-order', line });
    headings.push(heading);
  }
  // A header over no rows is an empty table, but prose alone is the wrong text.
  return rows.length === 0 && headings.at(-1) === 'title' ? refuse({ code: 'no-rows' }) : ok(rows);
}
