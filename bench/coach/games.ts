import type { Board } from '../../src/rules/board.ts';
import { score, type ScoredRow } from '../../src/rules/clue.ts';
import { randomBelow, seededRandom } from '../../src/rules/random.ts';
import { rowOf, type Row } from '../../src/rules/row.ts';
import { randomSecret } from '../../src/rules/secret.ts';

/**
 * A game won on its last row. Until then the rows are random, every other one from three colours
 * only: such play leaves many secrets for long, which is the most work for the coach.
 */
export function carelessGame(board: Board, length: number, seed: number): ScoredRow[] {
  const random = seededRandom(seed);
  const secret = randomSecret(board, random);
  const guesses: Row[] = [];
  while (guesses.length < length - 1) {
    const first = randomBelow(random, board.colours);
    const choices = (guesses.length + seed) % 2 === 0 ? board.colours : 3;
    const peg = (): number => (first + randomBelow(random, choices)) % board.colours;
    const guess = rowOf(Array.from({ length: board.pegs }, peg));
    if (guess !== secret) guesses.push(guess);
  }
  return [...guesses, secret].map((guess) => ({ guess, ...score(secret, guess) }));
}
