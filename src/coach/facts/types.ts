import type { Colour } from '../../rules/row.ts';

export type Bound = 'exactly' | 'at-least' | 'at-most';

export interface Amount {
  readonly bound: Bound;
  readonly count: number;
}

/** Something true of the secret. */
export type Fact =
  /** None, or each, of these colours is in it. */
  | { readonly type: 'absent' | 'present'; readonly colours: readonly Colour[] }
  /** How many pegs of a colour it has. */
  | ({ readonly type: 'count'; readonly colour: Colour } & Amount)
  /** How many of these colours are in it. */
  | ({ readonly type: 'among'; readonly colours: readonly Colour[] } & Amount)
  /** A slot holds this colour, or one of these two. */
  | { readonly type: 'slot'; readonly slot: number; readonly colours: readonly Colour[] }
  | { readonly type: 'not-slot'; readonly slot: number; readonly colour: Colour }
  /** How many different colours it has, and the share of the board's secrets that repeat one. */
  | {
      readonly type: 'variety';
      readonly least: number;
      readonly most: number;
      readonly repeating: number;
    };

export interface Deduction {
  readonly fact: Fact;
  /** The rows that prove it, with none to spare. Empty for what the board's rules alone say. */
  readonly rows: readonly number[];
  /** In a puzzle, whether the proof also rests on the hints before this one. */
  readonly usesEarlier: boolean;
}
