import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { PublicGame } from '../../../coach/types.ts';
import { describeBestRow } from '../../../language/coach/hint.ts';
import type { Row } from '../../../rules/row.ts';
import { useJob } from '../../platform/jobs.ts';
import { t, voice } from '../../platform/voice.ts';
import { copyRow } from '../editor/draft.ts';
import type { Editor } from '../editor/editor.ts';
import { focusSelectedSlot } from '../editor/keys.ts';
import { PegRow } from '../pegs/Peg.tsx';
import { FittingCodes } from './FittingCodes.tsx';
import { Found } from './Found.tsx';
import { type Action, Panel } from './Panel.tsx';

export function placing(editor: Editor, row: Row, then: () => void): Action {
  const run = (): void => {
    editor.edit(() => copyRow(row));
    focusSelectedSlot(editor);
    then();
  };
  return { label: t('coachWeb:hint.place'), run };
}

interface AnswersProps {
  readonly game: PublicGame;
  readonly editor: Editor;
  readonly onHelp: () => void;
  readonly onBack: () => void;
  readonly onClose: () => void;
}

/** Help that does the thinking for the player. Each kind first says what it gives away. */
export function Answers({ game, editor, onHelp, onBack, onClose }: AnswersProps): JSX.Element {
  const { palette } = editor;
  const [chosen, choose] = useState<'codes' | 'best' | null>(null);
  const codes = useJob('listSecrets', chosen === 'codes' ? game : null);
  const best = useJob('bestRow', chosen === 'best' ? game : null);
  const isShown = (codes.output ?? best.output)?.ok === true;
  useLayoutEffect(() => {
    if (isShown && editor.tell(`${chosen ?? ''} ${game.rows.length}`)) onHelp();
  }, [isShown]);

  return (
    <Panel
      name={t('app:game.hint')}
      title={t(chosen ? `coachWeb:answer.${chosen}` : 'coachWeb:hint.more')}
      actions={[best.output?.ok && placing(editor, best.output.value.guess, onClose)]}
      onBack={chosen ? () => choose(null) : onBack}
      onClose={onClose}
    >
      {!chosen &&
        (['codes', 'best'] as const).map((kind) => (
          <button key={kind} class="button answer" onClick={() => choose(kind)}>
            {t(`coachWeb:answer.${kind}`)} <small>{t(`coachWeb:answer.${kind}Gives`)}</small>
          </button>
        ))}
      {chosen === 'codes' && (
        <Found work={codes} palette={palette}>
          {(found) => <FittingCodes palette={palette} {...found} />}
        </Found>
      )}
      {chosen === 'best' && (
        <Found work={best} palette={palette}>
          {(found) => (
            <>
              <PegRow palette={palette} row={found.guess} />
              <p>{describeBestRow(voice.value, found).join(' ')}</p>
            </>
          )}
        </Found>
      )}
    </Panel>
  );
}
