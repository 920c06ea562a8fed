import { X, type LucideIcon } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { t } from '../platform/voice.ts';

interface NoticeProps {
  readonly icon: LucideIcon;
  readonly text: string;
  readonly onDismiss?: () => void;
  readonly children?: ComponentChildren;
}

export function Notice({ icon: Icon, text, onDismiss, children }: NoticeProps): JSX.Element {
  return (
    <div class="notice">
      <Icon size={18} />
      <p role="alert">{text}</p>
      {children}
      {onDismiss && (
        <button class="icon-button" aria-label={t('app:dismiss')} onClick={onDismiss}>
          <X size={18} />
        </button>
      )}
    </div>
  );
}
