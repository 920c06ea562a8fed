import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../platform/voice.ts';
import { Sheet } from '../../ui/Sheet.tsx';

const isOpen = signal(false);

export function showKeys(): void {
  isOpen.value = true;
}

function hideKeys(): void {
  isOpen.value = false;
}

/** A key beyond those that every board has. */
export interface Shortcut {
  readonly key: string;
  readonly label: string;
  readonly run: () => void;
}

interface KeyListProps {
  readonly colours: number;
  readonly shortcuts: readonly Shortcut[];
}

export function KeyList({ colours, shortcuts }: KeyListProps): JSX.Element | null {
  useLayoutEffect(() => hideKeys, []);
  if (!isOpen.value) return null;
  const lines: (readonly [keys: string[], meaning: string])[] = [
    [colours > 9 ? ['1–9', '0'] : [`1–${colours}`], t('app:keys.place')],
    [['←', '→'], t('app:keys.select')],
    [['↑', '↓'], t('app:keys.cycle')],
    [[t('app:keys.backspace')], t('app:keys.erase')],
    [[t('app:keys.enter')], t('app:board.confirm')],
    ...shortcuts.map(({ key, label }) => [[key.toUpperCase()], label] as [string[], string]),
    [['?'], t('app:keys.list')],
  ];
  return (
    <Sheet title={t('app:keys.title')} onClose={hideKeys}>
      <dl class="key-list">
        {lines.map(([keys, meaning]) => (
          <div key={meaning}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </Sheet>
  );
}
