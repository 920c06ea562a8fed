import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Board } from '../../rules/board.ts';
import { paletteOf } from '../../rules/palette.ts';
import { checkRow, isEmpty } from '../../rules/row.ts';
import {
  createEditor,
  type Editor,
  type EditorState,
  emptyEditor,
} from '../board/editor/editor.ts';
import { checkedBy, entry, type Entry } from '../platform/storage/entry.ts';
import * as v from 'valibot';

export interface SavedEditor extends EditorState {
  /** The game that this state belongs to. */
  readonly game: string;
  readonly touchedAt: number;
}

const schema = v.object({
  game: v.string(),
  touchedAt: v.number(),
  draft: v.object({ row: v.string(), selected: v.number() }),
  crossed: v.array(v.number()),
});

// Apart from the game's own entry, so that a tap in one tab can never overwrite a row from another.
export function editorEntry(place: string): Entry<SavedEditor> {
  return entry(`desk.${place}`, {
    ...checkedBy<SavedEditor>(schema),
    encode: (state) => ({
      ...state,
      draft: { row: state.draft.row, selected: state.draft.selected },
    }),
  });
}

function savedEditor(place: string, game: string, board: Board): SavedEditor | undefined {
  const saved = editorEntry(place).current.peek();
  if (saved?.game !== game || !checkRow(board, saved.draft.row).ok) return undefined;
  return saved.draft.row[saved.draft.selected] === undefined ? undefined : saved;
}

/** When a game was last touched, and whether a half-filled row is waiting in it. */
export function editorSummary(
  place: string,
  game: string,
  board: Board,
): { touchedAt: number; hasPegs: boolean } {
  const saved = savedEditor(place, game, board);
  return { touchedAt: saved?.touchedAt ?? 0, hasPegs: !!saved && !isEmpty(saved.draft.row) };
}

/** An editor whose half-filled row and notes survive a reload, and follow other tabs. */
export function useSavedEditor(
  place: string,
  game: string,
  board: Board,
  beforeChange?: () => void,
): Editor {
  const editor = useMemo(() => {
    const start = savedEditor(place, game, board) ?? emptyEditor(board.pegs);
    return createEditor(paletteOf(board), start, ({ draft, crossed }) => {
      beforeChange?.();
      editorEntry(place).write({ game, touchedAt: Date.now(), draft, crossed });
    });
  }, [place, game]);
  useLayoutEffect(
    () =>
      editorEntry(place).current.subscribe(() => {
        const saved = savedEditor(place, game, board);
        if (saved && saved.draft !== editor.state.peek().draft) editor.adopt(saved);
      }),
    [editor],
  );
  return editor;
}

export function clearEditor(place: string): void {
  editorEntry(place).write(null);
}
