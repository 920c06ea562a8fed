import * as v from 'valibot';
import { type BoardSize, makeBoard } from '../../rules/board.ts';
import { ok, refuse } from '../../rules/result.ts';
import { entry } from '../platform/storage/entry.ts';

const FIRST_SIZE: BoardSize = { pegs: 4, colours: 6, repeats: 4, rows: 10 };
const schema = v.object({
  pegs: v.number(),
  colours: v.number(),
  repeats: v.number(),
  rows: v.number(),
  distinct: v.optional(v.boolean()),
});

/** The custom board that was last chosen, even one with no possible secret. */
export const customBoard = entry('custom-board', {
  decode: (data) => {
    if (!v.is(schema, data)) return refuse('damaged');
    const board = makeBoard(data);
    return board.ok || board.error.code === 'no-possible-secret'
      ? ok(data as BoardSize)
      : refuse('damaged');
  },
});

export function customSize(): BoardSize {
  return customBoard.current.value ?? FIRST_SIZE;
}
