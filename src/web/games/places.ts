// A place is where one unfinished game is kept, and its address: a level, a custom board's sizes,
// `practice`, `daily-DATE` or `challenge-CODE`.
import { isBoardId, makeBoard, type Board } from '../../rules/board.ts';
import type { Result } from '../../rules/result.ts';

export function placeOf({ id, pegs, colours, repeats, rows }: Board): string {
  return id === 'custom' ? [pegs, colours, repeats, rows].join('-') : id;
}

export const PRACTICE = 'practice';

export function addressOf(place: string): string {
  return /^(daily|challenge)-/.test(place) ? place.replace('-', '/') : `play/${place}`;
}

/** Null when the text is not the address of a board at all. */
export function boardAt(place: string): Result<Board> | null {
  if (isBoardId(place)) return makeBoard(place);
  if (!/^\d+-\d+-\d+-\d+$/.test(place)) return null;
  const [pegs = 0, colours = 0, repeats = 0, rows = 0] = place.split('-').map(Number);
  return makeBoard({ pegs, colours, repeats, rows });
}
