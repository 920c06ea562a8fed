import type { PublicGame } from '../../coach/types.ts';
import { unwrap } from '../../rules/result.ts';
import type { Row } from '../../rules/row.ts';
import { playSolo, startSolo } from '../../rules/solo.ts';
import { randomId } from '../../system/secure-random.ts';
import { go } from '../app/router.ts';
import { workers } from '../app/work.ts';
import { beginGame } from '../solo/games.ts';
import { addressOf, PRACTICE } from '../solo/places.ts';

/**
 * Plays on from some rows, outside the statistics. The player has seen the secret by now, so another
 * that fits those rows is drawn; only if the worker fails is it the same one.
 */
export async function practise({ board, rows }: PublicGame, seenSecret: Row): Promise<void> {
  const drawn = await workers
    .run('fittingSecret', { board, rows, seed: randomId() })
    .catch(() => null);
  const game = rows.reduce(
    (state, { guess }) => unwrap(playSolo(state, { type: 'guess', row: guess })),
    unwrap(startSolo(board, drawn?.ok ? drawn.value : seenSecret)),
  );
  beginGame(PRACTICE, game, { practice: true });
  go(addressOf(PRACTICE));
}
