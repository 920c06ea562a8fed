import { randomBelow, seededRandom } from '../rules/random.ts';
import { ok, refuse } from '../rules/result.ts';
import type { Row } from '../rules/row.ts';
import type { BoardCache } from '../solver/board-cache.ts';
import { decodeRow } from '../solver/code.ts';
import type { Finding, PublicGame } from './types.ts';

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
