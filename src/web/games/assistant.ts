import { type Board, BOARD_LIMITS, makeBoard } from '../../rules/board.ts';
import type { ScoredRow } from '../../rules/clue.ts';
import { HUES, type Palette } from '../../rules/palette.ts';
import { ok, refuse, type Result, unwrap } from '../../rules/result.ts';
import { checkRow, type Row, rowOf, slotsOf } from '../../rules/row.ts';
import { entry } from '../platform/storage/entry.ts';
import * as v from 'valibot';

/** Someone else's board: its size, and the colours in its box. */
export interface Box {
  readonly pegs: number;
  readonly repeats: number;
  readonly palette: Palette;
}

/** What a person has told the assistant. */
export interface BoardCopy extends Box {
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

const schema = v.object({
  pegs: v.number(),
  repeats: v.number(),
  palette: v.array(v.picklist(HUES)),
  rows: v.array(v.object({ guess: v.string(), exact: v.number(), misplaced: v.number() })),
  secret: v.optional(v.string()),
});

function rowsIn({ rows, secret }: BoardCopy): Row[] {
  return [...rows.map((row) => row.guess), ...(secret === undefined ? [] : [secret])];
}

export const storedBoardCopy = entry('assistant', {
  decode: (data) => {
    if (!v.is(schema, data)) return refuse('damaged');
    const copy = data as BoardCopy;
    const board = checkBox(copy);
    return board.ok && rowsIn(copy).every((row) => checkRow(board.value, row).ok)
      ? ok(copy)
      : refuse('damaged');
  },
});

export function currentBoardCopy(): BoardCopy {
  return storedBoardCopy.current.value ?? { ...CLASSIC, rows: [] };
}

export function changeBoardCopy(change: Partial<BoardCopy>): void {
  storedBoardCopy.write({ ...currentBoardCopy(), ...change });
}

/** The same rows in another box, or null if it has other pegs or lacks one of their colours. */
export function moveToBox(copy: BoardCopy, box: Box): BoardCopy | null {
  const places = copy.palette.map((hue) => box.palette.indexOf(hue));
  const fits = (row: Row): boolean =>
    row.length === box.pegs &&
    slotsOf(row).every((colour) => colour === null || places[colour] !== -1);
  if (!rowsIn(copy).every(fits)) return null;
  const move = (row: Row): Row =>
    rowOf(slotsOf(row).map((colour) => (colour === null ? null : (places[colour] ?? null))));
  return {
    ...box,
    rows: copy.rows.map((row) => ({ ...row, guess: move(row.guess) })),
    secret: copy.secret && move(copy.secret),
  };
}
