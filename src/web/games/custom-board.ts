import { makeBoard, type BoardSize } from '../../rules/board.ts';
import { number, object } from '../../rules/record/shape.ts';
import { ok, refuse } from '../../rules/result.ts';
import { entry } from '../platform/storage/entry.ts';

const FIRST_SIZE: BoardSize = { pegs: 4, colours: 6, repeats: 4, rows: 10 };
const shape = object({ pegs: number, colours: number, repeats: number, rows: number });

/** The custom board that was last chosen, even one with no possible secret. */
export const customBoard = entry('custom-board', {
  decode: (data) => {
    if (shape(data, [])) return refuse('damaged');
    const board = makeBoard(data as BoardSize);
    return board.ok || board.error.code === 'no-possible-secret'
      ? ok(data as BoardSize)
      : refuse('damaged');
  },
});

export function customSize(): BoardSize {
  return customBoard.current.value ?? FIRST_SIZE;
}
