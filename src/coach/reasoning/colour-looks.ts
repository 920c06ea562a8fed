// Looks that join a colour's count to its slots: in the notes, and in a row with no misplaced mark.
import type { Colour } from '../../rules/row.ts';
import {
  type CodeSize,
  coloursLeft,
  isPinned,
  type Knowledge,
  leastOf,
  mayHold,
  mostOf,
  type Note,
  type SlotNote,
  slotsLeft,
} from './knowledge.ts';
import { CLASH, distinct, type Look, NOTHING_NEW, type ReadRow, slotsWhere, upTo } from './look.ts';

type Sight = ReturnType<Look['see']>;

const inNotes = { rows: [], lights: () => [] };

function notesAt(kind: SlotNote['kind'], colour: Colour, slots: readonly number[]): Note[] {
  return slots.map((slot) => ({ kind, slot, colour }));
}

function ruledOut(known: Knowledge, colour: Colour, slots: readonly number[]): Note[] {
  const closed = slots.filter((slot) => !mayHold(known, slot, colour));
  return notesAt('not', colour, closed);
}

function pinsOf(known: Knowledge, colour: Colour, slots: readonly number[]): Note[] {
  const pinned = slots.filter((slot) => isPinned(known, slot, colour));
  return notesAt('is', colour, pinned);
}

function countOpen(known: Knowledge, colour: Colour, slots: readonly number[]): number {
  let open = 0;
  for (const slot of slots) if (mayHold(known, slot, colour)) open++;
  return open;
}

function unsettled(known: Knowledge, colour: Colour, slots: readonly number[]): number[] {
  return slots.filter((slot) => mayHold(known, slot, colour) && !isPinned(known, slot, colour));
}

/** All that one glance over several colours or slots shows. */
function seeEach<Item>(items: readonly Item[], see: (item: Item) => Sight): Sight {
  let notes = NOTHING_NEW;
  for (const item of items) {
    const sight = see(item);
    if (sight === CLASH) return CLASH;
    if (sight.length > 0) notes = [...notes, ...sight];
  }
  return notes;
}

/** A colour that needs `count` of these slots takes them all, if no more are open. */
function fill(known: Knowledge, colour: Colour, slots: readonly number[], count: number): Sight {
  const open = countOpen(known, colour, slots);
  if (open < count) return CLASH;
  return open > count ? NOTHING_NEW : notesAt('is', colour, unsettled(known, colour, slots));
}

/** A colour with none of these slots open is out. */
function shutOut(known: Knowledge, colour: Colour, slots: readonly number[]): Sight {
  const isNew = mostOf(known, colour) > 0 && leastOf(known, colour) === 0;
  return isNew && countOpen(known, colour, slots) === 0
    ? [{ kind: 'most', colour, count: 0 }]
    : NOTHING_NEW;
}

export function noteLooks(board: CodeSize): Look[] {
  const [slots, colours] = [upTo(board.pegs), upTo(board.colours)];
  const allRuledOut = (known: Knowledge): Note[] =>
    colours.flatMap((colour) => ruledOut(known, colour, slots));
  const oneColour: Look = {
    ...inNotes,
    technique: 'last-colour',
    see: (known) =>
      seeEach(slots, (slot) => {
        const left = known.slots[slot] ?? 0;
        if (left === 0) return CLASH;
        if ((left & (left - 1)) !== 0 || (known.pinned >> slot) & 1) return NOTHING_NEW;
        return notesAt('is', Math.log2(left), [slot]);
      }),
    reads: allRuledOut,
    reason: (premises) => ({
      form: 'one-colour',
      slots: slots.filter((slot) => coloursLeft(premises, slot).length <= 1),
    }),
  };
  const placed: Look = {
    ...inNotes,
    technique: 'last-colour',
    see: (known) =>
      seeEach(colours, (colour) => {
        const most = mostOf(known, colour);
        if (most === 0 || leastOf(known, colour) < most) return NOTHING_NEW;
        const pins = pinsOf(known, colour, slots).length;
        if (pins > most) return CLASH;
        return pins < most ? NOTHING_NEW : notesAt('not', colour, unsettled(known, colour, slots));
      }),
    reads: (known) =>
      colours.flatMap((colour): Note[] => {
        const pins = pinsOf(known, colour, slots);
        if (pins.length === 0) return [];
        return [...pins, { kind: 'most', colour, count: mostOf(known, colour) }];
      }),
    reason: () => ({ form: 'placed' }),
  };
  const noSlot: Look = {
    ...inNotes,
    technique: 'last-slot',
    see: (known) => seeEach(colours, (colour) => shutOut(known, colour, slots)),
    reads: allRuledOut,
    reason: () => ({ form: 'no-slot' }),
  };
  const lastSlot = (colour: Colour): Look => ({
    ...inNotes,
    technique: 'last-slot',
    see: (known) => fill(known, colour, slots, leastOf(known, colour)),
    reads: (known) => [
      { kind: 'least', colour, count: leastOf(known, colour) },
      ...ruledOut(known, colour, slots),
    ],
    reason: (premises) => ({ form: 'last-slot', colour, slots: slotsLeft(premises, colour) }),
  });
  const fewSlots = (colour: Colour): Look => ({
    ...inNotes,
    technique: 'last-slot',
    see(known) {
      const count = countOpen(known, colour, slots);
      const isNew = count < mostOf(known, colour) && count >= Math.max(1, leastOf(known, colour));
      return isNew ? [{ kind: 'most', colour, count }] : NOTHING_NEW;
    },
    reads: (known) => ruledOut(known, colour, slots),
    reason: (premises) => ({ form: 'few-slots', colour, slots: slotsLeft(premises, colour) }),
  });
  return [
    oneColour,
    placed,
    noSlot,
    ...colours.map(lastSlot),
    ...(board.repeats > 1 ? colours.map(fewSlots) : []),
  ];
}

/** With no misplaced mark, a peg that earns a mark is where it stands. */
export function onlyExactLooks(row: ReadRow): Look[] {
  if (row.marks !== row.exact || row.exact === 0) return [];
  const tried = distinct(row.slots.filter((colour) => colour !== null)).map((colour) => ({
    colour,
    own: slotsWhere(row, (peg) => peg === colour),
    others: upTo(row.slots.length).filter((slot) => row.slots[slot] !== colour),
  }));
  type Tried = (typeof tried)[number];
  const look = (
    form: 'stays' | 'stays-in' | 'stays-out',
    see: (known: Knowledge, each: Tried) => Sight,
    reads: (known: Knowledge, each: Tried) => Note[],
  ): Look => ({
    technique: 'only-exact',
    rows: [row.index],
    see: (known) => seeEach(tried, (each) => see(known, each)),
    reads: (known) =>
      tried.flatMap((each) => [...ruledOut(known, each.colour, each.own), ...reads(known, each)]),
    reason: () => ({ form }),
    lights(about) {
      const slots = slotsWhere(row, (peg) => about.some(({ colour }) => colour === peg));
      return [{ row: row.index, slots, marks: 'misplaced' }];
    },
  });
  const earners = (known: Knowledge, { colour, own }: Tried): number =>
    Math.min(leastOf(known, colour), own.length);
  return [
    look(
      'stays-in',
      (known, each) => fill(known, each.colour, each.own, earners(known, each)),
      (known, each) => [{ kind: 'least', colour: each.colour, count: earners(known, each) }],
    ),
    look(
      'stays-out',
      (known, { colour, own }) => shutOut(known, colour, own),
      () => [],
    ),
    look(
      'stays',
      (known, { colour, own, others }) => {
        // A colour can be elsewhere too only if all its pegs in this row are exact.
        const mayOverflow =
          mostOf(known, colour) > own.length && countOpen(known, colour, own) === own.length;
        if (mayOverflow || countOpen(known, colour, others) === 0) return NOTHING_NEW;
        if (pinsOf(known, colour, others).length > 0) return CLASH;
        return notesAt('not', colour, unsettled(known, colour, others));
      },
      (known, { colour, own, others }): Note[] => [
        ...(mostOf(known, colour) <= own.length
          ? [{ kind: 'most', colour, count: own.length } as const]
          : []),
        ...pinsOf(known, colour, others),
      ],
    ),
  ];
}
