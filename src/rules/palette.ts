import { isTableBoardId, type Board } from './board.ts';

/** Every peg colour. Black is on no board of ours, but many real boxes have it. */
export const HUES = [
  'red',
  'yellow',
  'blue',
  'orange',
  'purple',
  'green',
  'brown',
  'pink',
  'white',
  'silver',
  'black',
] as const;

export type Hue = (typeof HUES)[number];

/** What each colour of a board looks like: `palette[colour]`. */
export type Palette = readonly Hue[];

const TABLE_PALETTE: Palette = [
  'white',
  'pink',
  'green',
  'red',
  'orange',
  'silver',
  'yellow',
  'blue',
];

export function paletteOf(board: Pick<Board, 'id' | 'colours'>): Palette {
  return isTableBoardId(board.id) ? TABLE_PALETTE : HUES.slice(0, board.colours);
}
