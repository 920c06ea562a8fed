import { EMPTY, type Row } from './row.ts';

export interface Clue {
  /** Pegs of the right colour in the right slot. */
  readonly exact: number;
  /** Other pegs whose colour is still unmatched elsewhere in the secret. */
  readonly misplaced: number;
}

export interface ScoredRow extends Clue {
  readonly guess: Row;
}

/** The clue for a guess. Both rows must have the same length. */
export function score(secret: Row, guess: Row): Clue {
  if (typeof secret !== 'string' || typeof guess !== 'string') {
    throw new TypeError('A row is a string, such as "1234".');
  }
  if (secret.length !== guess.length) {
    throw new RangeError(
      `The secret has ${secret.length} slots but the guess has ${guess.length}.`,
    );
  }
  let exact = 0;
  let shared = 0;
  let matchedSlots = 0;
  for (let slot = 0; slot < guess.length; slot++) {
    const peg = guess.charAt(slot);
    if (peg === EMPTY) continue;
    if (peg === secret.charAt(slot)) exact++;
    let match = secret.indexOf(peg);
    while (match >= 0 && matchedSlots & (1 << match)) match = secret.indexOf(peg, match + 1);
    if (match < 0) continue;
    matchedSlots |= 1 << match;
    shared++;
  }
  return { exact, misplaced: shared - exact };
}

export function sameClue(one: Clue, other: Clue): boolean {
  return one.exact === other.exact && one.misplaced === other.misplaced;
}
