import type { Clue } from '../rules/clue.ts';
import { rowOf, slotsOf, type Row } from '../rules/row.ts';

/**
 * A row as a number: four bits a slot, the first slot highest, so codes sort as rows do. An empty
 * slot is the colour after the board's last.
 */
export type Code = number;

/** A clue as a number: exact × 16 + misplaced. */
export type ClueCode = number;

export interface Shape {
  readonly pegs: number;
  readonly colours: number;
}

export function codeOfPegs(pegs: readonly number[]): Code {
  return pegs.reduce((code, peg) => (code << 4) | peg, 0);
}

export function pegsOf(shape: Shape, code: Code): number[] {
  const pegs: number[] = [];
  for (let shift = 4 * (shape.pegs - 1); shift >= 0; shift -= 4) pegs.push((code >> shift) & 15);
  return pegs;
}

/** A bit for each colour in a row. */
export function coloursIn(shape: Shape, code: Code): number {
  let colours = 0;
  for (let slot = 0; slot < shape.pegs; slot++) colours |= 1 << ((code >> (4 * slot)) & 15);
  return colours;
}

export function encodeRow(shape: Shape, row: Row): Code {
  return codeOfPegs(slotsOf(row).map((slot) => slot ?? shape.colours));
}

export function decodeRow(shape: Shape, code: Code): Row {
  return rowOf(pegsOf(shape, code).map((peg) => (peg === shape.colours ? null : peg)));
}

export function encodeClue({ exact, misplaced }: Clue): ClueCode {
  return (exact << 4) | misplaced;
}

export function decodeClue(clue: ClueCode): Clue {
  return { exact: clue >> 4, misplaced: clue & 15 };
}

export function winningClue({ pegs }: Shape): ClueCode {
  return encodeClue({ exact: pegs, misplaced: 0 });
}

/** How a strategy tree names a clue. */
export function clueKey({ exact, misplaced }: Clue): string {
  return `${exact},${misplaced}`;
}

/** How many different clues a board has, the winning one included. */
export function countClues({ pegs }: Shape): number {
  return (pegs * (pegs + 3)) / 2;
}

/** Every secret of a board, lowest first. */
export function allSecrets(board: Shape & { readonly repeats: number }): Code[] {
  const secrets: Code[] = [];
  const uses = new Array<number>(board.colours).fill(0);
  const extend = (code: Code, slotsLeft: number): void => {
    uses.forEach((used, colour) => {
      if (used === board.repeats) return;
      uses[colour] = used + 1;
      if (slotsLeft === 1) secrets.push((code << 4) | colour);
      else extend((code << 4) | colour, slotsLeft - 1);
      uses[colour] = used;
    });
  };
  extend(0, board.pegs);
  return secrets;
}
