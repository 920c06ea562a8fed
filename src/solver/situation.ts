import type { ClueCode, Code } from './code.ts';

/** A point in a search. */
export interface Situation {
  /** The secrets that fit, lowest first. */
  readonly secrets: readonly Code[];
  /** The guesses that left them. They only tell which guesses are alike, and change no answer. */
  readonly played: readonly Code[];
}

export interface Branch extends Situation {
  readonly clue: ClueCode;
}

/** A guess, with its cost by some measure. */
export interface Rated {
  readonly guess: Code;
  readonly cost: number;
}
