import { Ellipsis, type LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../platform/voice.ts';
import { Sheet } from './Sheet.tsx';

export interface MenuItem {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly drastic?: boolean;
  readonly run: () => void;
}

export function Menu({ items }: { readonly items: readonly MenuItem[] }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        class="icon-button"
        aria-label={t('app:menu')}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Ellipsis />
      </button>
      {isOpen && (
        <Sheet title={t('app:menu')} onClose={() => setOpen(false)}>
          <div class="menu">
            {items.map(({ icon: Icon, label, drastic, run }) => (
              <button
                key={label}
                class={drastic ? 'drastic' : undefined}
                onClick={() => {
                  setOpen(false);
                  run();
                }}
              >
                <Icon />
                {label}
              </button>
            ))}
          </div>
        </Sheet>
      )}
    </>
  );
}
