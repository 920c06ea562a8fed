import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeCoachError } from '../../../language/coach/errors.ts';
import { hueName } from '../../../language/phrases.ts';
import { BOARDS, countSecrets } from '../../../rules/board.ts';
import { type Hue, HUES, paletteOf } from '../../../rules/palette.ts';
import { checkSolvable } from '../../../solver/checks.ts';
import { BoardFields } from '../../board/editor/BoardFields.tsx';
import { Markers, Peg } from '../../board/pegs/Peg.tsx';
import {
  type BoardCopy,
  type Box,
  checkBox,
  CLASSIC,
  currentBoardCopy,
  moveToBox,
  storedBoardCopy,
} from '../../games/assistant.ts';
import { goBack } from '../../platform/router.ts';
import { t, voice } from '../../platform/voice.ts';
import { ask } from '../../ui/Question.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Select } from '../../ui/Select.tsx';

function presets(): { value: string; label: string; box: Box }[] {
  const named = Object.values(BOARDS).map((board) => ({
    value: board.id,
    label: t(`board.${board.id}`),
    box: { pegs: board.pegs, repeats: board.repeats, palette: paletteOf(board) },
  }));
  return [{ value: 'classic', label: t('coachWeb:assistant.box.classic'), box: CLASSIC }, ...named];
}

function keep(copy: BoardCopy): void {
  storedBoardCopy.write(copy);
  goBack('assistant');
}

function chooseBox(box: Box): void {
  const moved = moveToBox(currentBoardCopy(), box);
  if (moved) {
    keep(moved);
    return;
  }
  ask({
    title: t('coachWeb:assistant.clear.title'),
    text: t('coachWeb:assistant.box.misfit'),
    yes: t('coachWeb:assistant.clear.yes'),
    no: t('app:cancel'),
    drastic: true,
    onYes: () => keep({ ...box, rows: [] }),
  });
}

/** The size of someone's own board, and the colours in its box. */
export function BoxScreen(): JSX.Element {
  const [box, setBox] = useState<Box>(() => {
    const { pegs, repeats, palette } = currentBoardCopy();
    return { pegs, repeats, palette };
  });
  const { pegs, repeats, palette } = box;
  const sized = checkBox(box);
  const board = sized.ok ? checkSolvable(sized.value) : sized;
  const options = presets();
  const preset = options.find(
    ({ box: other }) =>
      other.pegs === pegs && other.repeats === repeats && other.palette.length === palette.length,
  );
  const toggle = (hue: Hue): void =>
    setBox({
      ...box,
      palette: palette.includes(hue) ? palette.filter((other) => other !== hue) : [...palette, hue],
    });
  return (
    <Screen
      title={t('coachWeb:assistant.box.title')}
      parent="assistant"
      dock={
        <>
          <p class={board.ok ? 'dock-note' : 'problem'} aria-live="polite">
            {board.ok
              ? t('app:custom.secrets', { count: countSecrets(board.value) })
              : describeCoachError(voice.value, palette, board.error)}
          </p>
          <button
            class="button primary"
            aria-disabled={!board.ok}
            onClick={board.ok ? () => chooseBox(box) : undefined}
          >
            {t('coachWeb:assistant.box.use')}
          </button>
        </>
      }
    >
      <Select
        label={t('app:boardLabel')}
        value={preset?.value ?? 'custom'}
        options={preset ? options : [...options, { value: 'custom', label: t('board.custom') }]}
        onChange={(value) => setBox(options.find((option) => option.value === value)?.box ?? box)}
      />
      <BoardFields
        size={{ pegs, repeats, colours: palette.length, rows: 1 }}
        fields={['pegs', 'repeats']}
        onChange={(size) => setBox({ palette, pegs: size.pegs, repeats: size.repeats })}
      />
      <section class="stack">
        <h2 class="section-title">
          {t('coachWeb:assistant.box.colours')} ({palette.length})
        </h2>
        <div class="box-colours">
          {HUES.map((hue) => (
            <button
              key={hue}
              class="button"
              aria-pressed={palette.includes(hue)}
              onClick={() => toggle(hue)}
            >
              <Markers.Provider value={palette.includes(hue) ? null : 'none'}>
                <Peg
                  palette={palette.includes(hue) ? palette : [hue]}
                  colour={Math.max(0, palette.indexOf(hue))}
                />
              </Markers.Provider>
              {hueName(voice.value, hue)}
              {palette.includes(hue) && <Check size={14} />}
            </button>
          ))}
        </div>
      </section>
    </Screen>
  );
}
