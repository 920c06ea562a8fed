import type { Board } from '../../src/rules/board.ts';
import { sameClue, score, type ScoredRow } from '../../src/rules/clue.ts';
import { type Random, randomBelow, seededRandom } from '../../src/rules/random.ts';
import { type Row, rowOf } from '../../src/rules/row.ts';

export interface Position {
  readonly rows: readonly ScoredRow[];
  /** The secrets that a full search leaves. */
  readonly fitting: readonly Row[];
}

/** Any colours, with repeats, and one slot in ten empty. */
function carelessRow({ pegs, colours }: Board, random: Random): Row {
  const slots = Array.from({ length: pegs }, (_, slot) =>
    slot > 0 && randomBelow(random, 10) === 0 ? null : randomBelow(random, colours),
  );
  return rowOf(slots);
}

/**
 * The position after each row of a game, until one secret is left or the rows run out. Even seeds
 * play rows that could be the secret, and odd seeds careless ones. The winning row is never played.
 */
export function positionsOf(board: Board, secrets: readonly Row[], seed: number): Position[] {
  const random = seededRandom(`reasoning ${seed}`);
  const pick = (rows: readonly Row[]): Row => rows[randomBelow(random, rows.length)] ?? '';
  const secret = pick(secrets);
  const positions: Position[] = [];
  let { rows, fitting }: Position = { rows: [], fitting: secrets };
  while (fitting.length > 1 && rows.length < board.rows) {
    const guess = seed % 2 === 0 ? pick(fitting) : carelessRow(board, random);
    if (guess === secret) continue;
    const clue = score(secret, guess);
    rows = [...rows, { guess, ...clue }];
    fitting = fitting.filter((other) => sameClue(score(other, guess), clue));
    positions.push({ rows, fitting });
  }
  return positions;
}
