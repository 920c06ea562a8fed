import './coach.css';
import { ChevronLeft, X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../platform/voice.ts';
import { useKeys } from '../../ui/keys.ts';
import { keepFocus } from '../editor/Slots.tsx';

interface Step {
  readonly label: string;
  readonly run: () => void;
}

interface PanelProps {
  readonly title: string;
  /** For a panel of several pages. */
  readonly back?: Step | false;
  readonly onward?: Step | false;
  /** Its opener has told a screen reader what it says. */
  readonly isAnnounced?: boolean;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Where the coach speaks during play, with the board still in view. */
export function Panel({
  title,
  back,
  onward,
  isAnnounced,
  onClose,
  children,
}: PanelProps): JSX.Element {
  useKeys({ escape: onClose });
  return (
    <section class="card panel" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {back && (
          <button class="icon-button" aria-label={back.label} onClick={back.run}>
            <ChevronLeft size={18} />
          </button>
        )}
        {onward && (
          <button class="button small" onMouseDown={keepFocus} onClick={onward.run}>
            {onward.label}
          </button>
        )}
        <button class="icon-button" aria-label={t('app:close')} onClick={onClose}>
          <X size={18} />
        </button>
      </header>
      <div class="panel-body" aria-live={isAnnounced ? 'off' : 'polite'} tabIndex={0}>
        {children}
      </div>
    </section>
  );
}
