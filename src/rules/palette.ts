import { type Board, isTableBoardId } from './board.ts';
import { rowOf } from './row.ts';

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
export type Palette = readonly (Hue | Label)[];

/** A peg that goes by a digit, a letter or any other name, in every language. */
export type Label = `=${string}`;

export function labelled(names: Iterable<string>): Label[] {
  return Array.from(names, (name): Label => `=${name}`);
}

export function isLabel(peg: string): peg is Label {
  return peg.startsWith('=');
}

export function labelText(label: Label): string {
  return label.slice(1);
}

/** What a peg is painted. One with a label takes the hue of its place. */
export function hueOf(palette: Palette, colour: number): Hue {
  const peg = palette[colour];
  return peg && !isLabel(peg) ? peg : (HUES[colour] ?? 'black');
}

/** Each is the digit that rows write it with. */
export const DIGIT_PEGS: Palette = labelled('1234567890');
export const LETTER_PEGS: Palette = labelled('ABCDEFGHIJ');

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
  if (board.id === 'bulls') return DIGIT_PEGS;
  return isTableBoardId(board.id) ? TABLE_PALETTE : HUES.slice(0, board.colours);
}

/** The key that places a peg: its own digit or letter where all pegs are such, or else its position. */
export function keyFor(palette: Palette, colour: number): string {
  const isSpelt = palette.every((peg) => /^=[a-z\d]$/i.test(peg));
  return isSpelt ? (palette[colour]?.slice(1).toLowerCase() ?? '') : rowOf([colour]);
}
