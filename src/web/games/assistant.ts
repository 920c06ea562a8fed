import { BOARD_LIMITS, makeBoard, type Board } from '../../rules/board.ts';
import type { ScoredRow } from '../../rules/clue.ts';
import { HUES, type Palette } from '../../rules/palette.ts';
import { list, number, object, oneOf, optional, text } from '../../rules/record/shape.ts';
import { ok, refuse, unwrap, type Result } from '../../rules/result.ts';
import { checkRow, rowOf, slotsOf, type Row } from '../../rules/row.ts';
import { entry } from '../platform/storage/entry.ts';

/** Someone else's board: its size, and the colours in its box. */
export interface Box {
  readonly pegs: number;
  readonly repeats: number;
  readonly palette: Palette;
}

/** What a person has told the assistant. */
export interface Notebook extends Box {
  readonly rows: readonly ScoredRow[];
  readonly secret?: Row;
}

export const CLASSIC: Box = { pegs: 4, repeats: 4, palette: HUES.slice(0, 6) };

export function checkBox({ pegs, repeats, palette }: Box): Result<Board> {
  return makeBoard({ pegs, repeats, colours: palette.length, rows: BOARD_LIMITS.rows.max });
}

export function boardOf(box: Box): Board {
  return unwrap(checkBox(box));
}

const shape = object({
  pegs: number,
  repeats: number,
  palette: list(oneOf(HUES)),
  rows: list(object({ guess: text, exact: number, misplaced: number })),
  secret: optional(text),
});

function rowsIn({ rows, secret }: Notebook): Row[] {
  return [...rows.map((row) => row.guess), ...(secret === undefined ? [] : [secret])];
}

export const storedNotebook = entry('assistant', {
  decode: (data) => {
    if (shape(data, [])) return refuse('damaged');
    const notebook = data as Notebook;
    const board = checkBox(notebook);
    return board.ok && rowsIn(notebook).every((row) => checkRow(board.value, row).ok)
      ? ok(notebook)
      : refuse('damaged');
  },
});

export function currentNotebook(): Notebook {
  return storedNotebook.current.value ?? { ...CLASSIC, rows: [] };
}

export function changeNotebook(change: Partial<Notebook>): void {
  storedNotebook.write({ ...currentNotebook(), ...change });
}

/** The same rows in another box, or null if it has other pegs or lacks one of their colours. */
export function moveToBox(notebook: Notebook, box: Box): Notebook | null {
  const places = notebook.palette.map((hue) => box.palette.indexOf(hue));
  const fits = (row: Row): boolean =>
    row.length === box.pegs &&
    slotsOf(row).every((colour) => colour === null || places[colour] !== -1);
  if (!rowsIn(notebook).every(fits)) return null;
  const move = (row: Row): Row =>
    rowOf(slotsOf(row).map((colour) => (colour === null ? null : (places[colour] ?? null))));
  return {
    ...box,
    rows: notebook.rows.map((row) => ({ ...row, guess: move(row.guess) })),
    secret: notebook.secret && move(notebook.secret),
  };
}
