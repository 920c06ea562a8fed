import { ruleOut } from '../../../coach/guard.ts';
import type { PublicGame } from '../../../coach/types.ts';
import { describeRuledOut } from '../../../language/coach/hint.ts';
import { paletteOf } from '../../../rules/palette.ts';
import type { Row } from '../../../rules/row.ts';
import { t, voice } from '../../platform/voice.ts';

/** What to ask before a row that cannot be the secret is played; null for one that can. */
export function warningFor(
  { board, rows }: PublicGame,
  row: Row,
): { title: string; text: string } | null {
  const ruledOut = ruleOut(board, rows, row);
  return (
    ruledOut && {
      title: t('coachWeb:guard'),
      text: describeRuledOut(voice.peek(), paletteOf(board), ruledOut),
    }
  );
}
