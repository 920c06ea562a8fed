import type { Clue } from '../rules/clue.ts';
import { rowOf, slotsOf, type Row } from '../rules/row.ts';

/**
 * A row as a number: four bits a slot, the first slot highest, so codes sort as rows do. An empty
 * slot is the colour after the board's last.
 */
export type Code = number;

/** A guess, with its cost by some measure. */
export interface Rated {
  readonly guess: Code;
  readonly cost: number;
}

/** A clue as a number: exact × 16 + misplaced. */
export type ClueCode = number;

/** All that the code of a row depends on. */
export interface Dimensions {
  readonly pegs: number;
  readonly colours: number;
}

export function codeOfPegs(pegs: readonly number[]): Code {
  return pegs.reduce((code, peg) => (code << 4) | peg, 0);
}

export function pegsOf(board: Dimensions, code: Code): number[] {
  const pegs: number[] = [];
  for (let shift = 4 * (board.pegs - 1); shift >= 0; shift -= 4) pegs.push((code >> shift) & 15);
  return pegs;
}

/** A bit for each colour in a row. */
export function coloursIn(board: Dimensions, code: Code): number {
  let colours = 0;
  for (let slot = 0; slot < board.pegs; slot++) colours |= 1 << ((code >> (4 * slot)) & 15);
  return colours;
}

export function encodeRow(board: Dimensions, row: Row): Code {
  return codeOfPegs(slotsOf(row).map((slot) => slot ?? board.colours));
}

export function decodeRow(board: Dimensions, code: Code): Row {
  return rowOf(pegsOf(board, code).map((peg) => (peg === board.colours ? null : peg)));
}

export function encodeClue({ exact, misplaced }: Clue): ClueCode {
  return (exact << 4) | misplaced;
}

export function decodeClue(clue: ClueCode): Clue {
  return { exact: clue >> 4, misplaced: clue & 15 };
}

export function winningClue({ pegs }: Dimensions): ClueCode {
  return encodeClue({ exact: pegs, misplaced: 0 });
}

/** How a strategy tree names a clue. */
export function clueKey({ exact, misplaced }: Clue): string {
  return `${exact},${misplaced}`;
}

/** How many different clues a board has, the winning one included. */
export function countClues({ pegs }: Dimensions): number {
  return (pegs * (pegs + 3)) / 2;
}

/** Every secret of a board, lowest first. */
export function allSecrets(board: Dimensions & { readonly repeats: number }): Code[] {
  const secrets: Code[] = [];
  const uses = new Array<number>(board.colours).fill(0);
  const extend = (code: Code, slotsLeft: number): void => {
    for (let colour = 0; colour < board.colours; colour++) {
      const used = uses[colour] ?? 0;
      if (used === board.repeats) continue;
      uses[colour] = used + 1;
      if (slotsLeft === 1) secrets.push((code << 4) | colour);
      else extend((code << 4) | colour, slotsLeft - 1);
      uses[colour] = used;
    }
  };
  extend(0, board.pegs);
  return secrets;
}
