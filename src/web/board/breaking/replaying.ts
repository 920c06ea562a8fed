import type { ScoredRow } from '../../../rules/clue.ts';
import type { Row } from '../../../rules/row.ts';
import { t } from '../../platform/voice.ts';
import { ask } from '../../ui/Question.tsx';

/** Asks before a row is played a second time. False for a new row, which is left to the caller. */
export function askIfReplayed(rows: readonly ScoredRow[], row: Row, onYes: () => void): boolean {
  const earlier = rows.findIndex(({ guess }) => guess === row);
  if (earlier < 0) return false;
  ask({
    title: t('app:game.replay.title'),
    text: t('app:game.replay.text', { row: earlier + 1 }),
    yes: t('app:game.replay.yes'),
    no: t('app:game.replay.no'),
    onYes,
  });
  return true;
}
