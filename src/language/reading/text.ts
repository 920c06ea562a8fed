// A whole text of rows. Every line is read, reported as skipped, or refused: none is lost in silence.
import type { ScoredRow } from '../../rules/clue.ts';
import { ok, refuse } from '../../rules/result.ts';
import { jsonItems, parsedJson, type Table, tableUnder, understandObject } from './columns.ts';
import { type Heading, headingOf } from './heading.ts';
import { errorCellIn, LINE_LIMIT, readLine, withoutLabel } from './line.ts';
import { type Understood, understandClue, understandLine } from './loose-line.ts';
import type { Entry, Notation, Reading, ReadingError, Remark } from './notation.ts';
import type { Token } from './tokens.ts';

/** The most that is ever read, in bytes: 1 MB. */
export const SIZE_LIMIT = 1024 * 1024;
export const ROW_LIMIT = 100;
const HEADING_LIMIT = 100;
const LINE_END = /\r\n|[\n\v\f\r\x85\u2028\u2029]/;
/** How many lines a clue under its guess, or a quoted cell, may take. */
const MOST_LINES = { clue: 2, cell: 20 };
const NUMBERED = /^\s*#\d{1,3}[\s.:)]/;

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

function tokensIn(text: string): Token[] {
  const tokens = readLine(text);
  return tokens.ok ? tokens.value : [];
}

/** A line by itself. Undefined for a blank one or a comment. */
function understand(text: string, notation: Notation, position: number): Understood | undefined {
  const object =
    /^\s*\{/.test(text) && understandObject(parsedJson(text.replace(/,\s*$/, '')), notation);
  const tokens = readLine(text);
  if (object && !object.error) return object;
  if (!tokens.ok) return { error: tokens.error };
  const plain =
    tokens.value.length > 0 ? understandLine(tokens.value, notation, position) : undefined;
  if (plain && !plain.error) return plain;
  const word = errorCellIn(text.slice(0, LINE_LIMIT).trim());
  if (word && text.indexOf(word) === text.indexOf('#')) {
    const rest = understandLine(tokensIn(text.replace(word, 'cell')), notation, position);
    return { ...rest, error: { code: 'error-cell', word } };
  }
  // In "Guess #1:" the sign opens no comment.
  if (plain && /^[^#]*\p{L}\s*#\s?\d{1,3}\b/u.test(text)) {
    const whole = understandLine(tokensIn(text.replace('#', ' ')), notation, position);
    const isLabelled =
      withoutLabel(tokens.value).length === 0 &&
      tokensIn(text.replace(/#\s?\d+/, '')).length > tokens.value.length;
    if (whole.styles || isLabelled) return whole;
  }
  return object || plain;
}

class LineReader {
  readonly entries: Found[] = [];
  readonly remarks: Remark[] = [];
  readonly #lines: readonly string[];
  readonly #notation: Notation;
  #headings: Heading[] = [];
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
      const error = source.trim() === '' ? undefined : this.#readLine(source, line);
      if (error) return error;
    }
    // A header over no rows is an empty table, but prose alone is the wrong text.
    return this.entries.length === 0 && this.#headings.at(-1) === 'title'
      ? { code: 'no-rows' }
      : undefined;
  }

  #takeLine(): string {
    const lines = this.#lines.slice(this.#next, this.#next + MOST_LINES.cell);
    const isWhole = (_: string, at: number): boolean =>
      !this.#table?.isCutShort(lines.slice(0, at + 1).join(' '));
    const count = lines[0]?.includes('"') ? Math.max(1, lines.findIndex(isWhole) + 1) : 1;
    this.#next += count;
    return lines.slice(0, count).join(' ');
  }

  #readLine(source: string, line: number): ReadingError | undefined {
    const plain = understand(source, this.#notation, this.entries.length + 1);
    const isAbove = this.entries.length === 0 && this.#headings.length < HEADING_LIMIT;
    const isShort = source.length <= LINE_LIMIT;
    const table = isAbove && isShort && !plain?.styles && this.#headerIn(source);
    if (table) {
      this.#table = table;
      this.#headings.push('header');
      return undefined;
    }
    const understood = this.#inTable(source, plain);
    if (!understood) {
      const isRow =
        isShort &&
        /^\s*#[^\s#]/.test(source) &&
        this.remarks.length < ROW_LIMIT &&
        understandLine(tokensIn(source.replace('#', '')), this.#notation, 0).clue;
      if (isRow) this.remarks.push({ code: 'commented-row', line });
      return undefined;
    }
    const mayBeHeading =
      isAbove &&
      understood.error &&
      !['error-cell', 'line-too-long'].includes(understood.error.code) &&
      !understood.styles &&
      (understood === plain || !understood.clue);
    const heading = mayBeHeading
      ? headingOf(
          tokensIn(
            /^\W*\p{L}+\s*#\d+\s*:/u.test(source) && understood.clue
              ? source.replace('#', ' ')
              : source,
          ),
          this.#notation,
        )
      : undefined;
    if (heading === 'reversed-header') return { code: 'header-order', line };
    if (heading) this.#headings.push(heading);
    if (heading === 'title') this.remarks.push({ code: 'title', line });
    if (!heading) this.entries.push(this.#withClueFound(entryOf(understood, line, source)));
    return undefined;
  }

  /** Some programs write a header as a comment, and many call its first column "#". */
  #headerIn(source: string): Table | undefined {
    const isComment = /^\s*#/.test(source);
    if (isComment && !/[,;|\t]/.test(source)) return undefined;
    return tableUnder(
      source.replace(/^\s*#\s*(?=\p{L})/u, (sign) => (sign.includes('\t') ? sign : '')),
      this.#notation,
    );
  }

  #inTable(source: string, plain: Understood | undefined): Understood | undefined {
    const table = this.#table;
    if (!table || !plain || source.length > LINE_LIMIT) return plain;
    const cells = table.read(source);
    if (cells && !cells.error) return cells;
    if (table.isPlain && !plain.error) return plain;
    return (
      cells ??
      (plain.error ? plain : { ...plain, clue: undefined, error: { code: 'header-order' } })
    );
  }

  /** For a guess without a clue: one on the lines below, or an empty cell where clues are marks. */
  #withClueFound(entry: Found): Found {
    if (entry.error?.code !== 'clue-missing') return entry;
    for (let count = MOST_LINES.clue; count > 0 && !this.#table; count--) {
      const below = this.#lines.slice(this.#next, this.#next + count).map(tokensIn);
      const tokens = below.every(({ length }) => length > 0)
        ? tokensIn(this.#lines.slice(this.#next, this.#next + count).join(' '))
        : [];
      const clue = understandClue(tokens, this.#notation);
      if (!clue) continue;
      this.#next += count;
      return { ...entry, clue, error: undefined };
    }
    return entry;
  }
}

/** Where the other clues are marks, an empty cell is how a clue without marks looks. */
function withBlankClues(entries: readonly Found[]): readonly Found[] {
  const read = entries.filter(({ error }) => !error);
  const areMarks =
    read.length > 0 &&
    read.every(({ source }) =>
      /[|,;\t]\s*"?([bcwxo]{1,8}|[^\p{L}\p{N}\s|,;"]+)"?[\s|,;]*$/iu.test(source),
    );
  return entries.map((entry) => {
    const isBlank =
      areMarks && entry.error?.code === 'clue-missing' && /(\|\s*\||[,;\t])\s*$/.test(entry.source);
    const remark = { code: 'blank-clue', line: entry.line } as const;
    return isBlank
      ? { ...entry, clue: { exact: 0, misplaced: 0 }, error: undefined, remark }
      : entry;
  });
}

function readLines(input: string, notation: Notation): Reading<ReadText> {
  let lines = input.split(LINE_END);
  // "#1" numbers the rows if nothing else is one. Among other rows it is one of them, set aside.
  const isNumbered =
    lines.some((line) => NUMBERED.test(line)) &&
    lines.every(
      (line) =>
        /^\s*#|^\D*$/.test(line) &&
        (/^\s*#/.test(line) || understand(line, notation, 1)?.styles === undefined),
    );
  if (isNumbered) {
    lines = lines.map((line) => {
      const row = line.replace(/^\s*#(\d+)[\s.:)]+/, '$1. ');
      return NUMBERED.test(line) && understand(row, notation, 0)?.clue ? row : line;
    });
  }
  const reader = new LineReader(lines, notation);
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
