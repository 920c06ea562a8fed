import type { Board } from '../../src/rules/board.ts';
import { score, type ScoredRow } from '../../src/rules/clue.ts';
import { randomBelow, seededRandom, type Random } from '../../src/rules/random.ts';
import { rowOf, slotsOf, type Row, type Slot } from '../../src/rules/row.ts';
import { randomSecret } from '../../src/rules/secret.ts';
import { decodeClue, decodeRow, encodeRow, type Code } from '../../src/solver/code.ts';
import { SecretSpace } from '../../src/solver/secret-space.ts';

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

/** A secret that fits, with some slots emptied and some pegs changed. */
function candidateRow(space: SecretSpace, fits: readonly Code[], random: Random): Row {
  const { pegs, colours } = space.board;
  const slots = slotsOf(decodeRow(space.board, fits[randomBelow(random, fits.length)] ?? 0));
  const kept = 1 + randomBelow(random, pegs);
  const first = randomBelow(random, pegs);
  return rowOf(
    slots.map((slot, at) => {
      if ((at + pegs - first) % pegs >= kept) return null;
      return random() % 2 ? slot : randomBelow(random, colours);
    }),
  );
}

const AUDITIONS = 30;
/** An audition is judged on about this many secrets. */
const AUDIENCE = 4000;

/**
 * Rows and clues chosen against the coach. They come down to about `level` secrets as fast as they
 * can, and from there each rules out as few as it can, but some. None wins.
 */
export function lingeringGame(board: Board, level: number, length: number): ScoredRow[] {
  const [space, random] = [new SecretSpace(board), seededRandom(level)];
  const rows: ScoredRow[] = [];
  for (let fits = space.all; rows.length < length; fits = space.fitting(rows.slice(-1), fits)) {
    const audience = fits.filter(() => randomBelow(random, fits.length) < AUDIENCE);
    const wanted = audience.length * Math.min(1, level / fits.length);
    const options = Array.from({ length: AUDITIONS }, () => candidateRow(space, fits, random))
      .flatMap((guess) =>
        space.sizes(audience, encodeRow(board, guess)).map(({ clue, count }) => ({
          row: { guess, ...decodeClue(clue) },
          miss: count === audience.length ? 99 : Math.abs(Math.log(count / wanted)),
        })),
      )
      .filter(({ row }) => row.exact < board.pegs);
    rows.push(options.reduce((best, next) => (next.miss < best.miss ? next : best)).row);
  }
  return rows;
}

/** Every slot but the last is known, and that row is played again and again. */
export function replayedGame(board: Board, length: number): ScoredRow[] {
  const known = Array.from({ length: board.pegs - 1 }, (_, slot) => slot % board.colours);
  const row = { guess: rowOf([...known, null]), exact: known.length, misplaced: 0 };
  return Array<ScoredRow>(length).fill(row);
}

/** The same start, and then one colour at a time is ruled out of the last slot. */
export function lastSlotGame(board: Board, length: number): ScoredRow[] {
  const [first] = replayedGame(board, 1);
  const secrets = first ? new SecretSpace(board).fitting([first]) : [];
  const secret = decodeRow(board, secrets.at(-1) ?? 0);
  const guesses = secrets.slice(0, -1).map((code) => decodeRow(board, code));
  return Array.from({ length }, (_, row) => {
    const guess = guesses[row - 1] ?? first?.guess ?? '';
    return { guess, ...score(secret, guess) };
  });
}

/**
 * Rows of one or two pegs, scored against a secret. Each splits the secrets in its own way, so few
 * secrets fail just the same rows, and a fact needs many rows to prove it.
 */
export function sparseGame(board: Board, length: number): ScoredRow[] {
  const random = seededRandom(length);
  const secret = randomSecret(board, random);
  return Array.from({ length }, () => {
    const slots = Array<Slot>(board.pegs).fill(null);
    for (let peg = 0; peg < 2; peg++)
      slots[randomBelow(random, board.pegs)] = randomBelow(random, board.colours);
    return { guess: rowOf(slots), ...score(secret, rowOf(slots)) };
  });
}

/** Rows that only say, in every way they can, that the first colour is absent: most secrets stay. */
export function idleGame(board: Board, length: number): ScoredRow[] {
  return Array.from({ length }, (_, row) => {
    const pattern = 1 + (row % (2 ** board.pegs - 1));
    const slots = Array.from({ length: board.pegs }, (_, slot) =>
      (pattern >> slot) & 1 ? 0 : null,
    );
    return { guess: rowOf(slots), exact: 0, misplaced: 0 };
  });
}

/** The rows that are needed to leave as few secrets: a puzzle, if that is one. */
export function withoutSpareRows(board: Board, rows: readonly ScoredRow[]): ScoredRow[] {
  const space = new SecretSpace(board);
  const left = space.fitting(rows).length;
  let kept = [...rows];
  for (const row of [...rows].reverse()) {
    const others = kept.filter((other) => other !== row);
    if (space.fitting(others).length === left) kept = others;
  }
  return kept;
}
