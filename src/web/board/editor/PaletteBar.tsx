import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { hueName } from '../../../language/phrases.ts';
import { rowOf } from '../../../rules/row.ts';
import { t, voice } from '../../platform/voice.ts';
import { Peg } from '../pegs/Peg.tsx';
import { useDrag } from './drag.ts';
import type { Editor } from './editor.ts';
import { useQuickTaps } from './quick-tap.ts';
import { keepFocus } from './Slots.tsx';

export function PaletteBar({ editor }: { readonly editor: Editor }): JSX.Element {
  const { palette, state, isNoting } = editor;
  const crossedOut = useId();
  useDrag(editor);
  useQuickTaps();
  return (
    <div
      class={`palette ${isNoting.value ? 'noting' : ''}`}
      style={{ '--colours': palette.length }}
      data-many={palette.length > 8 || undefined}
      data-repeats
      role="group"
      aria-label={t('app:board.colours')}
    >
      {palette.map((hue, colour) => {
        const isCrossed = state.value.crossed.includes(colour);
        return (
          <button
            key={hue}
            type="button"
            class={`cell ${isCrossed ? 'crossed' : ''}`}
            data-colour={colour}
            data-key={rowOf([colour])}
            aria-label={hueName(voice.value, hue)}
            aria-describedby={isCrossed ? crossedOut : undefined}
            onMouseDown={keepFocus}
            onClick={() => editor.pressColour(colour)}
          >
            <Peg palette={palette} colour={colour} />
          </button>
        );
      })}
      <span id={crossedOut} hidden>
        {t('app:board.crossedOut')}
      </span>
    </div>
  );
}
