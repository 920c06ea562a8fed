import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Hint } from '../../../coach/hint.ts';
import type { PublicGame } from '../../../coach/types.ts';
import {
  describeBestRow,
  describeCandidates,
  describeFact,
  describeProof,
} from '../../../language/coach/hint.ts';
import { describeRow } from '../../../language/phrases.ts';
import type { Palette } from '../../../rules/palette.ts';
import { rowOf } from '../../../rules/row.ts';
import { useJob } from '../../platform/jobs.ts';
import { t, voice } from '../../platform/voice.ts';
import { copyRow } from '../editor/draft.ts';
import type { Editor } from '../editor/editor.ts';
import { focusSelectedSlot } from '../editor/keys.ts';
import { Peg, PegRow } from '../pegs/Peg.tsx';
import { SecretList } from '../pegs/SecretList.tsx';
import { Found } from './Found.tsx';
import { Panel } from './Panel.tsx';

const STEPS = 3;

/** A line for each slot, with each colour that is still possible there in its own column. */
function Grid({ hint, palette }: { readonly hint: Hint; readonly palette: Palette }): JSX.Element {
  return (
    <ol class="slot-grid" style={{ '--colours': palette.length }}>
      {hint.grid.map((colours, slot) => (
        <li key={slot}>
          <span>{t('coachWeb:hint.slot', { slot: slot + 1 })}</span>
          <span class="unseen">{describeRow(voice.value, palette, rowOf(colours))}</span>
          <div>
            <span class="peg-row">
              {palette.map((hue, colour) => (
                <Peg
                  key={hue}
                  palette={palette}
                  colour={colours.includes(colour) ? colour : null}
                />
              ))}
            </span>
          </div>
        </li>
      ))}
    </ol>
  );
}

interface HintPanelProps {
  readonly game: PublicGame;
  readonly editor: Editor;
  /** Called once for each step, when it first shows something. */
  readonly onShown: () => void;
  readonly onLight: (rows: readonly number[]) => void;
  readonly onClose: () => void;
}

/** A hint in three steps, each giving more away than the last. */
export function HintPanel({
  game,
  editor,
  onShown,
  onLight,
  onClose,
}: HintPanelProps): JSX.Element {
  const { palette } = editor;
  const [step, setStep] = useState(1);
  const [furthest, setFurthest] = useState(0);
  const hint = useJob('hint', game);
  const best = useJob('bestRow', Math.max(step, furthest) === STEPS ? game : null);
  const isShown = (step === STEPS ? best : hint).output?.ok === true;
  // Before the paint, so that closing the tab cannot get a hint off the record.
  useLayoutEffect(() => {
    if (!isShown || step <= furthest) return;
    setFurthest(step);
    onShown();
  }, [isShown, step]);
  const proof = step === 1 && hint.output?.ok ? hint.output.value.deduction.rows : undefined;
  useEffect(() => {
    onLight(proof ?? []);
    return () => onLight([]);
  }, [proof]);

  const bestGuess = best.output?.ok ? best.output.value.guess : undefined;
  const goOn = (): void => {
    if (step < STEPS) setStep(step + 1);
    else if (bestGuess) {
      editor.edit(() => copyRow(bestGuess));
      focusSelectedSlot(editor);
    }
  };
  return (
    <Panel
      title={t('coachWeb:hint.step', { step, steps: STEPS })}
      back={step > 1 && { label: t('coachWeb:hint.previous'), run: () => setStep(step - 1) }}
      onward={
        hint.output?.ok === true && {
          label: t(step < STEPS ? 'coachWeb:hint.more' : 'coachWeb:hint.place'),
          run: goOn,
        }
      }
      onClose={onClose}
    >
      {step === 1 && (
        <Found work={hint} palette={palette}>
          {(found) => (
            <>
              <p>{describeCandidates(voice.value, found)}</p>
              <p>
                <strong>{describeFact(voice.value, palette, found.deduction.fact)}</strong>{' '}
                {describeProof(voice.value, found.deduction)}
              </p>
            </>
          )}
        </Found>
      )}
      {step === 2 && (
        <Found work={hint} palette={palette}>
          {(found) => (
            <>
              <p>{t('coachWeb:hint.grid')}</p>
              <Grid hint={found} palette={palette} />
              {found.secrets && <p>{describeCandidates(voice.value, found)}</p>}
              {found.secrets && <SecretList palette={palette} secrets={found.secrets} />}
            </>
          )}
        </Found>
      )}
      {step === STEPS && (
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
