import './coach.css';
import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { t } from '../app/voice.ts';

interface PanelProps {
  readonly title: string;
  /** Buttons beside the title. */
  readonly actions?: ComponentChildren;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Where the coach speaks during play, with the board still in view. */
export function Panel({ title, actions, onClose, children }: PanelProps): JSX.Element {
  return (
    <section class="card panel" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {actions}
        <button class="icon-button" aria-label={t('app:close')} onClick={onClose}>
          <X size={18} />
        </button>
      </header>
      <div class="panel-body" aria-live="polite" tabIndex={0}>
        {children}
      </div>
    </section>
  );
}
