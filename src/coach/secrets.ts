import { randomBelow, seededRandom } from '../rules/random.ts';
import { ok, refuse } from '../rules/result.ts';
import type { Row } from '../rules/row.ts';
import type { BoardCache } from '../solver/board-cache.ts';
import { decodeClue, decodeRow, encodeRow } from '../solver/code.ts';
import type { Finding, PublicGame } from './types.ts';

// Answers that come straight from the secrets that fit some rows.

const MOST_LISTED = 100;

export interface FittingSecrets {
  readonly candidates: number;
  /** The lowest of them. */
  readonly secrets: readonly Row[];
}

export function listSecrets(game: PublicGame, boards: BoardCache): Finding<FittingSecrets> {
  const space = boards.spaceFor(game);
  if (!space.ok) return space;
  const fitting = space.value.fitting(game.rows);
  const secrets = fitting.slice(0, MOST_LISTED).map((secret) => decodeRow(game.board, secret));
  return ok({ candidates: fitting.length, secrets });
}

/** A secret drawn uniformly from those that fit some rows, to play on from there. */
export function fittingSecret(
  input: PublicGame & { readonly seed: string },
  boards: BoardCache,
): Finding<Row> {
  const space = boards.spaceFor(input);
  if (!space.ok) return space;
  const secrets = space.value.fitting(input.rows);
  const secret = secrets[randomBelow(seededRandom(input.seed), Math.max(1, secrets.length))];
  return secret === undefined
    ? refuse({ code: 'no-secret-fits' })
    : ok(decodeRow(input.board, secret));
}

/**
 * The secret that a slippery maker owns to after one more guess: one of those with the clue that
 * leaves the most. The seed breaks ties. It is the guess itself only when no other fits.
 */
export function slipperySecret(
  input: PublicGame & { readonly guess: Row; readonly seed: string },
  boards: BoardCache,
): Finding<Row> {
  const { board, rows, guess, seed } = input;
  const space = boards.spaceFor(input);
  if (!space.ok) return space;
  const fitting = space.value.fitting(rows);
  const parts = space.value
    .sizes(fitting, encodeRow(board, guess))
    .map(({ clue, count }) => ({ ...decodeClue(clue), count }));
  const evasions = parts.filter(({ exact }) => exact < board.pegs || fitting.length === 1);
  const most = Math.max(...evasions.map(({ count }) => count));
  const tied = evasions.filter(({ count }) => count === most);
  const turnSeed = `${seed} ${rows.length}`;
  const clue = tied[randomBelow(seededRandom(turnSeed), Math.max(1, tied.length))];
  if (!clue) return refuse({ code: 'no-secret-fits' });
  return fittingSecret({ board, rows: [...rows, { guess, ...clue }], seed: turnSeed }, boards);
}
