import fc from 'fast-check';
import { expect, it } from 'vitest';
import { coloursLeft, holds } from '../../../coach/reasoning/knowledge.ts';
import { BOARDS } from '../../../rules/board.ts';
import { addNotes, knowledgeOf, tapCell, tapCount } from './marking.ts';

const { medium, hard } = BOARDS;

it('takes a cell from open to ruled out, pinned and open again', () => {
  const once = tapCell(medium, [], 1, 2);
  const twice = tapCell(medium, once, 1, 2);
  expect([once, twice, tapCell(medium, twice, 1, 2)]).toEqual([
    [{ kind: 'not', slot: 1, colour: 2 }],
    [{ kind: 'is', slot: 1, colour: 2 }],
    [],
  ]);
});

it('gives back the marks that a pin covered', () => {
  const crossed = tapCell(medium, [], 0, 3);
  const pinned = tapCell(medium, tapCell(medium, crossed, 0, 1), 0, 1);
  expect(coloursLeft(knowledgeOf(medium, pinned), 0)).toEqual([1]);
  expect(tapCell(medium, pinned, 0, 1)).toEqual(crossed);
});

it.each([
  [medium, ['0-0', '1-1', '0-1']],
  [hard, ['0-0', '1-2', '1-1', '2-2', '0-2']],
])('takes a colour through every count that $id allows', (board, ranges) => {
  let notes = [];
  const seen = ranges.map(() => {
    notes = tapCount(board, notes, 0);
    const { least, most } = knowledgeOf(board, notes);
    return `${least[0]}-${most[0]}`;
  });
  expect([seen, notes]).toEqual([ranges, []]);
});

it('changes with every tap, and never says two things at once', () => {
  const tap = fc.tuple(fc.option(fc.nat(hard.pegs - 1)), fc.nat(2));
  const property = fc.property(fc.array(tap, { maxLength: 40 }), (taps) => {
    let notes = [];
    for (const [slot, colour] of taps) {
      const before = notes;
      notes = slot === null ? tapCount(hard, notes, colour) : tapCell(hard, notes, slot, colour);
      if (slot !== null) expect(notes).not.toEqual(before);
      const known = knowledgeOf(hard, notes);
      expect(notes.filter((note) => !holds(known, note))).toEqual([]);
    }
  });
  fc.assert(property);
});

it('notes a step over a wrong mark, and nothing twice', () => {
  const out = { kind: 'most', colour: 0, count: 0 };
  const noted = addNotes(medium, [{ kind: 'is', slot: 0, colour: 0 }], [out]);
  expect(addNotes(medium, noted, [out, { kind: 'not', slot: 2, colour: 0 }])).toEqual([out]);
});
