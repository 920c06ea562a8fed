// How taps change a notebook. It never looks at a clue.

import {
  type CodeSize,
  holds,
  isPinned,
  type Knowledge,
  leastOf,
  mayHold,
  mostOf,
  noKnowledge,
  type Note,
  withNotes,
} from '../../../coach/reasoning/knowledge.ts';
import type { Colour } from '../../../rules/row.ts';

function clashes(old: Note, added: Note): boolean {
  if ('slot' in old && 'slot' in added) {
    return (
      old.slot === added.slot &&
      (old.colour === added.colour || (old.kind === 'is' && added.kind === 'is'))
    );
  }
  if (old.colour !== added.colour) return false;
  if ('count' in old && 'count' in added) {
    return (
      old.kind === added.kind ||
      (old.kind === 'least' ? old.count > added.count : old.count < added.count)
    );
  }
  return old.kind === 'is' && added.kind === 'most' && added.count === 0;
}

function countPins(notes: readonly Note[], colour: Colour): number {
  return notes.filter((note) => note.kind === 'is' && note.colour === colour).length;
}

/** The new note wins over any that it repeats or contradicts. */
function withNote(notes: readonly Note[], added: Note): Note[] {
  const all = [...notes.filter((old) => !clashes(old, added)), added];
  return all.filter((note) => note.kind !== 'most' || note.count >= countPins(all, note.colour));
}

export function knowledgeOf(board: CodeSize, notes: readonly Note[]): Knowledge {
  return withNotes(noKnowledge(board), notes);
}

/** Writes down whichever of some notes the notebook does not show yet. */
export function addNotes(
  board: CodeSize,
  notes: readonly Note[],
  more: readonly Note[],
): readonly Note[] {
  return more.reduce(
    (all, note) => (holds(knowledgeOf(board, all), note) ? all : withNote(all, note)),
    notes,
  );
}

export function eraseNote(notes: readonly Note[], erased: Note): Note[] {
  return notes.filter(
    (note) =>
      note.kind !== erased.kind ||
      !isAbout(note, erased.colour, 'slot' in erased ? erased.slot : null),
  );
}

/** Whether a note is shown in a colour's cell at this slot or, without a slot, in its count. */
export function isAbout(note: Note, colour: Colour, slot: number | null): boolean {
  return note.colour === colour && ('slot' in note ? note.slot : null) === slot;
}

/** Open, ruled out, pinned, and open again. */
export function tapCell(
  board: CodeSize,
  notes: readonly Note[],
  slot: number,
  colour: Colour,
): Note[] {
  const known = knowledgeOf(board, notes);
  if (isPinned(known, slot, colour)) return eraseNote(notes, { kind: 'is', slot, colour });
  return withNote(notes, { kind: mayHold(known, slot, colour) ? 'not' : 'is', slot, colour });
}

/** Unknown, out, at least one, exactly one, at least two… Counts below its pins are skipped. */
export function tapCount(board: CodeSize, notes: readonly Note[], colour: Colour): Note[] {
  const known = knowledgeOf(board, notes);
  const [least, most] = [leastOf(known, colour), mostOf(known, colour)];
  const others = notes.filter((note) => !isAbout(note, colour, null));
  const atLeast = (count: number): Note[] => (count > 0 ? [{ kind: 'least', colour, count }] : []);
  if (least < most)
    return [
      ...others,
      ...atLeast(least),
      ...(least < board.repeats ? [{ kind: 'most', colour, count: least } as const] : []),
    ];
  return least < board.repeats ? [...others, ...atLeast(least + 1)] : others;
}
