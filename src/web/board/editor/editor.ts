import { type ReadonlySignal, signal, type Signal } from '@preact/signals';
import { describeRow, describeSlot } from '../../../language/phrases.ts';
import type { Palette } from '../../../rules/palette.ts';
import { type Colour, slotsOf } from '../../../rules/row.ts';
import { mention } from '../../platform/announce.tsx';
import { cue } from '../../platform/feedback.ts';
import { t, voice } from '../../platform/voice.ts';
import { type Draft, emptyDraft, pegAt, place } from './draft.ts';

/** What a player has in hand: the half-filled row, and the colours crossed out as a reminder. */
export interface EditorState {
  readonly draft: Draft;
  readonly crossed: readonly Colour[];
}

/** The one way that taps, drags and keys change a draft. It knows no rules. */
export interface Editor {
  readonly palette: Palette;
  readonly state: ReadonlySignal<EditorState>;
  /** While set, pressing a colour crosses it out instead of placing it. */
  readonly isNoting: Signal<boolean>;
  edit(change: (draft: Draft) => Draft): void;
  pressColour(colour: Colour): void;
  toggleCrossed(colour: Colour): void;
  /** Starts the next row. */
  clear(): void;
  /** Takes over what was done elsewhere, without a sound and without saving it again. */
  adopt(state: EditorState): void;
}

export function emptyEditor(pegs: number): EditorState {
  return { draft: emptyDraft(pegs), crossed: [] };
}

export function describeDraftSlot(
  palette: Palette,
  draft: Draft,
  slot: number,
  number = slot + 1,
): string {
  const colour = pegAt(draft, slot);
  if (colour === null) return t('app:board.emptySlot', { slot: number });
  return t('app:board.slot', { slot: number, colour: describeSlot(voice.value, palette, colour) });
}

function reportChange(palette: Palette, before: Draft, after: Draft): void {
  const changed = slotsOf(after.row).flatMap((colour, slot) =>
    colour === pegAt(before, slot) ? [] : [slot],
  );
  const [slot] = changed;
  if (slot === undefined) return;
  cue(pegAt(after, slot) === null ? 'remove' : 'place');
  if (changed.length === 1) mention(describeDraftSlot(palette, after, slot));
  else mention(describeRow(voice.peek(), palette, after.row));
}

export function createEditor(
  palette: Palette,
  start: EditorState,
  save?: (state: EditorState) => void,
): Editor {
  const state = signal(start);
  const isNoting = signal(false);
  const update = (change: Partial<EditorState>): void => {
    state.value = { ...state.peek(), ...change };
    save?.(state.peek());
  };
  const edit = (change: (draft: Draft) => Draft): void => {
    const before = state.peek().draft;
    const draft = change(before);
    isNoting.value = false;
    update({ draft });
    reportChange(palette, before, draft);
  };
  const toggleCrossed = (colour: Colour): void => {
    const { crossed } = state.peek();
    const wasCrossed = crossed.includes(colour);
    update({
      crossed: wasCrossed ? crossed.filter((other) => other !== colour) : [...crossed, colour],
    });
    const name = describeSlot(voice.peek(), palette, colour);
    mention(`${name}: ${t(wasCrossed ? 'app:board.restored' : 'app:board.crossedOut')}`);
  };
  return {
    palette,
    state,
    isNoting,
    edit,
    toggleCrossed,
    pressColour: (colour) => {
      if (isNoting.peek()) toggleCrossed(colour);
      else edit((draft) => place(draft, colour));
    },
    adopt: (other) => (state.value = other),
    clear: () => {
      isNoting.value = false;
      update({ draft: emptyDraft(start.draft.row.length) });
    },
  };
}
