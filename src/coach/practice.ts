import { randomBelow, seededRandom } from '../rules/random.ts';
import { ok, refuse } from '../rules/result.ts';
import type { Row } from '../rules/row.ts';
import { loadSolver } from '../solver/load.ts';
import type { Finding, PublicGame } from './types.ts';

/** A secret drawn uniformly from those that fit some rows, to play on from there. */
export async function fittingSecret(
  input: PublicGame & { readonly seed: string },
): Promise<Finding<Row>> {
  const solver = await loadSolver(input.board);
  const position = solver.ok ? solver.value.position(input.rows) : solver;
  if (!position.ok) return position;
  const secrets = position.value.secrets();
  const secret = secrets[randomBelow(seededRandom(input.seed), Math.max(1, secrets.length))];
  return secret === undefined ? refuse({ code: 'no-secret-fits' }) : ok(secret);
}
