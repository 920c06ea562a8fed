import './sheet.css';
import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../app/voice.ts';

interface SheetProps {
  readonly title: string;
  readonly description?: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A modal panel, open for as long as it is drawn. */
export function Sheet({ title, description, onClose, children }: SheetProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement;
    element?.showModal();
    // Left to itself the focus would go to Close, and a screen reader would start there.
    if (!element?.querySelector('[autofocus]')) element?.querySelector('h2')?.focus();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      class="sheet"
      aria-labelledby={`${id}-title`}
      aria-describedby={description && `${id}-text`}
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
      onClick={(event) => {
        // The second half of a double tap on the opener lands on the backdrop.
        if (event.target === dialog.current && event.detail < 2) onClose();
      }}
    >
      <div class="sheet-body">
        <header>
          <h2 id={`${id}-title`} tabIndex={-1}>
            {title}
          </h2>
          <button class="icon-button" aria-label={t('app:close')} onClick={onClose}>
            <X />
          </button>
        </header>
        {description && <p id={`${id}-text`}>{description}</p>}
        {children}
      </div>
    </dialog>
  );
}
