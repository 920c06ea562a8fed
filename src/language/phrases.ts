import type { Board } from '../rules/board.ts';
import type { Clue } from '../rules/clue.ts';
import type { Hue, Palette } from '../rules/palette.ts';
import { slotsOf, type Row, type Slot } from '../rules/row.ts';
import { aboutLanguage } from './languages.ts';
import type { Voice } from './voice.ts';

export function hueName({ t }: Voice, hue: Hue): string {
  return t(`colours:name.${hue}`);
}

/** The two letters on a peg. */
export function hueMarker({ t }: Voice, hue: Hue): string {
  return t(`colours:marker.${hue}`);
}

/** A colour's name, or the words for an empty slot. */
export function describeSlot(voice: Voice, palette: Palette, slot: Slot): string {
  const hue = slot === null ? undefined : palette[slot];
  return hue ? hueName(voice, hue) : voice.t('emptySlot');
}

export function describeRow(voice: Voice, palette: Palette, row: Row): string {
  return slotsOf(row)
    .map((slot) => describeSlot(voice, palette, slot))
    .join(', ');
}

/** "2 exact, 1 misplaced" */
export function describeClue({ t }: Voice, clue: Clue): string {
  return `${t('exact', { count: clue.exact })}, ${t('misplaced', { count: clue.misplaced })}`;
}

/** "4 pegs · 6 colours" */
export function describeSize({ t }: Voice, board: Pick<Board, 'pegs' | 'colours'>): string {
  return `${t('pegs', { count: board.pegs })} · ${t('colours', { count: board.colours })}`;
}

/** "no repeated colour", "a colour up to twice" */
export function describeRepeats({ t }: Voice, board: Pick<Board, 'pegs' | 'repeats'>): string {
  if (board.repeats === 1) return t('repeats.never');
  if (board.repeats >= board.pegs) return t('repeats.freely');
  return board.repeats === 2 ? t('repeats.twice') : t('repeats.upTo', { times: board.repeats });
}

/** "An, Binh and Chi" */
export function listOf({ language }: Voice, items: readonly string[]): string {
  return new Intl.ListFormat(aboutLanguage(language).locale).format(items);
}
