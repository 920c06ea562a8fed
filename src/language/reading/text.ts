// A whole text of rows. Every line is read, reported as skipped, or refused: none is lost in silence.
import type { ScoredRow } from '../../rules/clue.ts';
import { ok, refuse } from '../../rules/result.ts';
import {
  jsonItems,
  namesOtherCounts,
  parsedJson,
  type Table,
  tableUnder,
  understandObject,
} from './columns.ts';
import { type Heading, headingOf } from './heading.ts';
import { LINE_LIMIT, tokensIn } from './line.ts';
import { type Understood, understandClue } from './loose-line.ts';
import type { Entry, Notation, Reading, ReadingError, Remark } from './notation.ts';
import { hidesRow, understandText, withRowNumbers } from './number-signs.ts';

/** The most that is ever read, in bytes: 1 MB. */
export const SIZE_LIMIT = 1024 * 1024;
export const ROW_LIMIT = 100;
const HEADING_LIMIT = 100;
const LINE_END = /\r\n|[\n\v\f\r\x85\u2028\u2029]/;
/** How many lines a clue under its guess, or a quoted cell, may take. */
const MOST_LINES = { clue: 2, cell: 20 };

export interface TypedRow extends ScoredRow {
  /** Where the row was in the text, counted from 1. */
  readonly line: number;
}

export interface ReadText {
  readonly entries: readonly Entry[];
  readonly remarks: readonly Remark[];
}

type Found = Entry & Pick<Understood, 'isLoneCount'>;

function entryOf({ note, ...understood }: Understood, line: number, source: string): Found {
  const error = understood.error && { ...understood.error, line };
  return {
    ...understood,
    line,
    source,
    error,
    remark: note ? { code: 'note', word: note, line } : undefined,
  };
}

/** A line by itself. Undefined for a blank one or a comment. */
function understand(text: string, notation: Notation, position: number): Understood | undefined {
  const json = /^\s*\{/.test(text) ? parsedJson(text.replace(/,\s*$/, '')) : undefined;
  const object = understandObject(json, notation);
  if (object && !object.error) return object;
  const plain = understandText(text, notation, position);
  return plain?.error && object ? { ...object, isRow: true } : plain;
}

/** A line under a header: by its columns, or as any other line where that cannot misread it. */
function understandIn(table: Table, source: string, plain: Understood): Understood {
  const texts = source.length > LINE_LIMIT ? [] : [source, source.replace(/\s#.*/, '')];
  const readings = texts.map((text) => table.read(text));
  const cells = readings.find((each) => each && !each.error) ?? readings[0];
  if (cells) return cells.error && table.isPlain && !plain.error ? plain : cells;
  return plain.error || !table.isReversed
    ? plain
    : { ...plain, clue: undefined, error: { code: 'header-order' } };
}

class LineReader {
  readonly entries: Found[] = [];
  readonly remarks: Remark[] = [];
  readonly #lines: readonly string[];
  readonly #notation: Notation;
  readonly #headings: Heading[] = [];
  #table: Table | undefined;
  #next = 0;

  constructor(lines: readonly string[], notation: Notation) {
    this.#lines = lines;
    this.#notation = notation;
  }

  /** Gives a fault of the text as a whole, if it has one. */
  read(): ReadingError | undefined {
    while (this.#next < this.#lines.length && this.entries.length <= ROW_LIMIT) {
      const line = this.#next + 1;
      const source = this.#takeLine();
      if (source.trim() === '') continue;
      const plain = understand(source, this.#notation, this.entries.length + 1);
      const heading = this.#headingOf(source, plain);
      if (heading === 'reversed-header') return { code: 'header-order', line };
      if (heading) this.#skipHeading(heading, line);
      else if (plain) this.#addRow(source, plain, line);
      else this.#skipComment(source, line);
    }
    // A header over no rows is an empty table, but prose alone is the wrong text.
    return this.entries.length === 0 && this.#headings.at(-1) === 'title'
      ? { code: 'no-rows' }
      : undefined;
  }

  /** The next line, with those that a quoted cell of it runs on into. */
  #takeLine(): string {
    const [table, start] = [this.#table, this.#next++];
    const source = this.#lines[start] ?? '';
    if (!source.includes('"') || !table?.isCutShort(source)) return source;
    for (let end = start + 2; end <= start + MOST_LINES.cell; end++) {
      const joined = this.#lines.slice(start, end).join(' ');
      if (table.isCutShort(joined)) continue;
      this.#next = end;
      return joined;
    }
    return source;
  }

  #headingOf(source: string, plain: Understood | undefined): Heading | undefined {
    const isAbove = this.entries.length === 0 && this.#headings.length < HEADING_LIMIT;
    const mayBeHeading = !plain?.styles && !plain?.isRow && plain?.error?.code !== 'line-too-long';
    if (!isAbove || !mayBeHeading) return undefined;
    const table = source.length > LINE_LIMIT ? undefined : tableUnder(source, this.#notation);
    if (table) {
      this.#table = table;
      return 'header';
    }
    const isInTable = source.length <= LINE_LIMIT && this.#table?.read(source)?.clue;
    const heading = plain && !isInTable ? headingOf(tokensIn(source), this.#notation) : undefined;
    return heading === 'title' && namesOtherCounts(source) ? 'reversed-header' : heading;
  }

  #skipHeading(heading: Heading, line: number): void {
    this.#headings.push(heading);
    if (heading === 'title') this.remarks.push({ code: 'title', line });
  }

  #skipComment(source: string, line: number): void {
    if (this.remarks.length < ROW_LIMIT && hidesRow(source, this.#notation)) {
      this.remarks.push({ code: 'commented-row', line });
    }
  }

  #addRow(source: string, plain: Understood, line: number): void {
    const understood = this.#table
      ? understandIn(this.#table, source, plain)
      : this.#withClueBelow(plain);
    this.entries.push(entryOf(understood, line, source));
  }

  /** A log may give a guess one line, and its clue the next one or two. */
  #withClueBelow(understood: Understood): Understood {
    for (
      let count = MOST_LINES.clue;
      count > 0 && understood.error?.code === 'clue-missing';
      count--
    ) {
      const below = this.#lines.slice(this.#next, this.#next + count);
      const isText = below.length === count && below.every((line) => /^[^#]+$/.test(line));
      const clue = isText && understandClue(tokensIn(below.join(' ')), this.#notation);
      if (!clue) continue;
      this.#next += count;
      return { ...understood, clue, error: undefined };
    }
    return understood;
  }
}

const ENDS_IN_MARKS = /[|,;\t]\s*"?([bcwxo]{1,8}|[^\p{L}\p{N}\s|,;"]+)"?[\s|,;]*$/iu;
const ENDS_IN_EMPTY_CELL = /(\|\s*\||[,;\t])\s*$/;

/** Where the other clues are marks, an empty cell is how a clue without marks looks. */
function withBlankClues(entries: readonly Found[]): readonly Found[] {
  const read = entries.filter(({ error }) => !error);
  const areMarks = read.length > 0 && read.every(({ source }) => ENDS_IN_MARKS.test(source));
  return entries.map((entry) => {
    const isBlank =
      areMarks && entry.error?.code === 'clue-missing' && ENDS_IN_EMPTY_CELL.test(entry.source);
    const remark = { code: 'blank-clue', line: entry.line } as const;
    return isBlank
      ? { ...entry, clue: { exact: 0, misplaced: 0 }, error: undefined, remark }
      : entry;
  });
}

function readLines(input: string, notation: Notation): Reading<ReadText> {
  const reader = new LineReader(withRowNumbers(input.split(LINE_END), notation), notation);
  const error = reader.read();
  if (error) return refuse(error);
  const entries = withBlankClues(reader.entries);
  if (entries.length > 0 && entries.every(({ isLoneCount }) => isLoneCount)) {
    const hinted = entries.map((entry) => ({
      ...entry,
      error: { code: 'exact-only', line: entry.line } as const,
    }));
    return ok({ entries: hinted, remarks: reader.remarks });
  }
  return ok({ entries, remarks: reader.remarks });
}

/** An item of a list has no line of its own, so its `line` is its place in the list. */
function readItems(items: readonly unknown[], notation: Notation): ReadText {
  const entries = items.slice(0, ROW_LIMIT + 1).map((item, index): Entry => {
    const source = typeof item === 'string' ? item : JSON.stringify(item);
    const understood = understandObject(item, notation) ?? understand(source, notation, index + 1);
    const entry = entryOf(understood ?? { error: { code: 'bad-item' } }, index + 1, source);
    return { ...entry, error: entry.error && { ...entry.error, isItem: true } };
  });
  return { entries, remarks: [] };
}

/** Each row of a text, and each line that should have been one. */
export function readText(input: string, notation: Notation): Reading<ReadText> {
  if (input.length > SIZE_LIMIT || new TextEncoder().encode(input).length > SIZE_LIMIT) {
    return refuse({ code: 'too-large' });
  }
  const lines = readLines(input, notation);
  const isWhole =
    lines.ok &&
    lines.value.entries.length > 0 &&
    lines.value.entries.every(({ error, remark }) => !error && !remark);
  const items = isWhole ? undefined : jsonItems(input.replace(/^\ufeff/, ''));
  const read = items ? ok(readItems(items, notation)) : lines;
  if (!read.ok) return read;
  const { entries, remarks } = read.value;
  const surplus = entries[ROW_LIMIT];
  if (surplus)
    return refuse(
      entries.find(({ error }) => error)?.error ?? {
        code: 'too-many-rows',
        max: ROW_LIMIT,
        line: surplus.line,
      },
    );
  const all = [...remarks, ...entries.flatMap(({ remark }) => remark ?? [])];
  return ok({ entries, remarks: all.sort((one, other) => one.line - other.line) });
}

/** The rows of a text that has been read: all of them, or its first fault. */
export function rowsOf(text: Reading<ReadText>): Reading<TypedRow[]> {
  if (!text.ok) return text;
  const rows: TypedRow[] = [];
  for (const { guess = '', clue, error, line } of text.value.entries) {
    if (error || !clue) return refuse(error ?? { code: 'clue-missing', line });
    rows.push({ guess, ...clue, line });
  }
  return ok(rows);
}

export function readRows(input: string, notation: Notation): Reading<TypedRow[]> {
  return rowsOf(readText(input, notation));
}
