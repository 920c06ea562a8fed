import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { hueName } from '../../../language/phrases.ts';
import { keyFor } from '../../../rules/palette.ts';
import { type Row, rowOf } from '../../../rules/row.ts';
import { t, voice } from '../../platform/voice.ts';
import { Peg } from '../pegs/Peg.tsx';
import { place } from './draft.ts';
import { useDrag } from './drag.ts';
import type { Editor } from './editor.ts';
import { useQuickTaps } from './quick-tap.ts';
import { keepFocus } from './Slots.tsx';

interface PaletteBarProps {
  readonly editor: Editor;
  /** The colours to fade, written as in a row. They can still be played. */
  readonly out?: Row;
  readonly class?: string;
}

export function PaletteBar({
  editor,
  out = '',
  class: variant = 'palette',
}: PaletteBarProps): JSX.Element {
  const { palette } = editor;
  const ruledOut = useId();
  useDrag(editor);
  useQuickTaps();

  return (
    <div
      class={variant}
      style={{ '--colours': palette.length }}
      data-many={palette.length > 8 || undefined}
      data-repeats
      role="group"
      aria-label={t('app:board.colours')}
    >
      {palette.map((hue, colour) => {
        const key = rowOf([colour]);
        return (
          <button
            key={hue}
            type="button"
            class={`cell ${out.includes(key) ? 'out' : ''}`}
            data-colour={colour}
            data-key={keyFor(palette, colour)}
            aria-label={hueName(voice.value, hue)}
            aria-describedby={out.includes(key) ? ruledOut : undefined}
            onMouseDown={keepFocus}
            onClick={() => editor.edit((draft) => place(draft, colour))}
          >
            <Peg palette={palette} colour={colour} />
          </button>
        );
      })}
      <span id={ruledOut} hidden>
        {t('app:board.ruledOut')}
      </span>
    </div>
  );
}
