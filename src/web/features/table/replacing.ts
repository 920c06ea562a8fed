import { unfinishedMatch } from '../../games/local-match.ts';
import { t } from '../../platform/voice.ts';
import { ask } from '../../ui/Question.tsx';

/** A device holds one unfinished match, so starting another asks first. */
export function askBeforeReplacing(start: () => void): void {
  if (!unfinishedMatch()) {
    start();
    return;
  }
  ask({
    title: t('table:replace.title'),
    text: t('table:replace.text'),
    yes: t('table:replace.yes'),
    no: t('table:replace.no'),
    drastic: true,
    onYes: start,
  });
}
