import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { isComplete } from '../../../rules/row.ts';
import type { Editor } from '../../board/editor/editor.ts';
import { ClueLegend } from '../../board/pegs/CluePegs.tsx';
import { changeSettings, settings } from '../../platform/settings.ts';
import { t } from '../../platform/voice.ts';

interface PointerProps {
  readonly editor: Editor;
  readonly rowsPlayed: number;
}

/** Shows a first-time player the next step, and then what a clue means. */
export function Pointer({ editor, rowsPlayed }: PointerProps): JSX.Element | null {
  if (settings.value.knowsTheBoard || rowsPlayed > 1) return null;
  const step = isComplete(editor.state.value.draft.row) ? 'confirm' : 'fill';
  return (
    <div class={`pointer ${rowsPlayed > 0 ? 'on-clue' : ''}`} role="note">
      {rowsPlayed === 0 ? (
        <p>{t(`app:pointer.${step}`)}</p>
      ) : (
        <div>
          <ClueLegend />
          <p>{t('app:pointer.clue')}</p>
        </div>
      )}
      <button
        class="icon-button"
        aria-label={t('app:dismiss')}
        onClick={() => changeSettings({ knowsTheBoard: true })}
      >
        <X size={18} />
      </button>
    </div>
  );
}
