import { signal } from '@preact/signals';
import { Archive, SaveOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { list, text } from '../../rules/record/shape.ts';
import { t } from '../app/voice.ts';
import { Notice } from '../ui/Notice.tsx';
import { entry, shaped } from './entry.ts';
import { isSaving, setAside } from './health.ts';

/** The set-aside entries whose notice the player has dismissed. */
const acknowledged = entry('acknowledged', shaped<readonly string[]>(list(text)));
const knowsOfNotSaving = signal(false);

export function StorageNotices(): JSX.Element {
  const known = acknowledged.current.value ?? [];
  const [, fault] = [...setAside.value].find(([place]) => !known.includes(place)) ?? [];
  const acknowledge = (): void => {
    const places = [...setAside.value]
      .filter(([, other]) => other === fault)
      .map(([place]) => place);
    acknowledged.write([...new Set([...known, ...places])]);
  };
  return (
    <div class="notices">
      {!isSaving.value && !knowsOfNotSaving.value && (
        <Notice
          icon={SaveOff}
          text={t('app:storage.notSaving')}
          onDismiss={() => (knowsOfNotSaving.value = true)}
        />
      )}
      {fault && <Notice icon={Archive} text={t(`app:storage.${fault}`)} onDismiss={acknowledge} />}
    </div>
  );
}
