import { unwrap } from '../rules/result.ts';
import type { Row } from '../rules/row.ts';
import type { Position } from '../solver/types.ts';

/** How a guess sorts the secrets that fit, by the clue that each would give. */
export interface Split {
  /** How many different clues it can get. */
  readonly parts: number;
  /** The most secrets that it can leave unsolved. */
  readonly worst: number;
  /** The mean information in its clue, in bits. */
  readonly information: number;
}

/** The guess must be a row of the position's board. */
export function splitOf(position: Position, guess: Row): Split {
  const parts = unwrap(position.split(guess));
  const unsolved = parts.filter(({ exact }) => exact < guess.length);
  const bits = parts.reduce((sum, { count }) => sum + count * Math.log2(position.count / count), 0);
  return {
    parts: parts.length,
    worst: Math.max(0, ...unsolved.map(({ count }) => count)),
    information: bits / position.count,
  };
}
