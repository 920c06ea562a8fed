import {
  type Colour,
  EMPTY,
  emptyRow,
  type Row,
  rowOf,
  type Slot,
  slotsOf,
} from '../../../rules/row.ts';

/** The row being filled. It is apart from the game: nothing in it counts until it is confirmed. */
export interface Draft {
  readonly row: Row;
  readonly selected: number;
  /** Whether the latest action was a tap on the selected peg, so that one more removes it. */
  readonly tapped?: boolean;
}

function emptyDraft(pegs: number): Draft {
  return { row: emptyRow(pegs), selected: 0 };
}

export function pegAt({ row }: Draft, slot: number): Slot {
  return slotsOf(row)[slot] ?? null;
}

function withSlot(row: Row, slot: number, content: Slot): Row {
  return row.slice(0, slot) + rowOf([content]) + row.slice(slot + 1);
}

/** The first empty slot from `start` on, wrapping round; in a full row, `start` itself. */
function nextEmpty(row: Row, start: number): number {
  const slots = slotsOf(row);
  const found = [slots.indexOf(null, start), slots.indexOf(null)].find((slot) => slot >= 0);
  return found ?? start;
}

export function place(draft: Draft, colour: Colour, slot = draft.selected): Draft {
  const row = withSlot(draft.row, slot, colour);
  return { row, selected: nextEmpty(row, slot) };
}

export function remove(draft: Draft, slot: number): Draft {
  return { row: withSlot(draft.row, slot, null), selected: slot };
}

/** The first tap selects; a second on the same peg removes it, however slowly it comes. */
export function tap(draft: Draft, slot: number): Draft {
  if (draft.tapped && draft.selected === slot) return remove(draft, slot);
  return { row: draft.row, selected: slot, tapped: true };
}

/** Removes the selected peg, else the nearest one before it, else the last. An emptied row starts anew. */
export function erase(draft: Draft): Draft {
  const filled = slotsOf(draft.row).flatMap((colour, slot) => (colour === null ? [] : [slot]));
  if (filled.length <= 1) return emptyDraft(draft.row.length);
  return remove(draft, filled.findLast((slot) => slot <= draft.selected) ?? filled.at(-1) ?? 0);
}

export function moveSelection({ row, selected }: Draft, by: 1 | -1): Draft {
  return { row, selected: (selected + by + row.length) % row.length };
}

/** Steps the selected slot through the colours and the empty slot. */
export function cycle(draft: Draft, colours: number, by: 1 | -1): Draft {
  const next = ((pegAt(draft, draft.selected) ?? colours) + by + colours + 1) % (colours + 1);
  const row = withSlot(draft.row, draft.selected, next === colours ? null : next);
  return { row, selected: draft.selected };
}

export function swap(draft: Draft, from: number, to: number): Draft {
  const row = withSlot(withSlot(draft.row, to, pegAt(draft, from)), from, pegAt(draft, to));
  return { row, selected: nextEmpty(row, to) };
}

export function copyRow(row: Row): Draft {
  return { row, selected: nextEmpty(row, 0) };
}

/** A new pin fills its slot if that is empty, and one that is taken back leaves it again. */
export function followPins(draft: Draft, before: Row, after: Row): Draft {
  const row = Array.from(draft.row, (peg, slot) =>
    peg === before[slot] || (peg === EMPTY && before[slot] !== after[slot]) ? after[slot] : peg,
  ).join('');
  return row === draft.row ? draft : copyRow(row);
}
