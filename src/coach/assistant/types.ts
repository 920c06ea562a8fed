import type { Clue } from '../../rules/clue.ts';
import type { Row } from '../../rules/row.ts';
import type { Misscored } from '../guard.ts';
import type { PublicGame } from '../types.ts';

export interface AssistInput extends PublicGame {
  /** The secret, if the person knows it. */
  readonly secret?: Row;
}

/** Why no secret at all gives a row its clue. */
export type Impossibility =
  | { readonly type: 'too-many-marks'; readonly marks: number; readonly placed: number }
  /** All pegs but one are exact, so the last has no other slot to go to. */
  | { readonly type: 'lone-misplaced' }
  /** A full row of one colour has no misplaced peg. */
  | { readonly type: 'one-colour' }
  /** On this board the guess always earns at least, or at most, `limit` marks. */
  | { readonly type: 'below-least' | 'above-most'; readonly limit: number }
  | { readonly type: 'no-secret' };

export type ImpossibleClue = Impossibility & { readonly row: number };

/** A row with the clue that it may really have had, and the secrets that would then fit. */
export interface Suspect extends Clue {
  readonly row: number;
  readonly candidates: number;
}

/** One mistake that would explain every row, with the board and rows as they would then be. */
export interface Misreading extends PublicGame {
  readonly type: 'swapped' | 'total' | 'repeats';
  readonly candidates: number;
}

export interface Diagnosis {
  /** While it is `open`, `bestRow` with `ignoreRowLimit` gives the next guess. */
  readonly status: 'open' | 'solved' | 'contradiction';
  readonly candidates: number;
  /** The secrets that fit, lowest first: all of them, or the first 100. */
  readonly secrets: readonly Row[];
  /** These three are empty unless there is a contradiction. Suspects come likeliest first. */
  readonly impossible: readonly ImpossibleClue[];
  readonly suspects: readonly Suspect[];
  readonly misreadings: readonly Misreading[];
  /** The wrongly scored rows, by the secret that was given or else by a winning row; else null. */
  readonly misscored: readonly Misscored[] | null;
}
