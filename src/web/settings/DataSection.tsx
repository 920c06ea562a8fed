import type { JSX } from 'preact';
import { t } from '../app/voice.ts';
import { isSaving, setAside } from '../storage/health.ts';
import { readText } from '../storage/shelf.ts';
import { downloadJson } from '../ui/download.ts';

export function DataSection(): JSX.Element {
  const unreadable = [...setAside.value.keys()].flatMap((key) => {
    const text = readText(key);
    return text === null ? [] : [[key, text] as const];
  });
  return (
    <section class="stack">
      <h2 class="section-title">{t('app:storage.title')}</h2>
      <p class="muted">{t(isSaving.value ? 'app:storage.private' : 'app:storage.notSaving')}</p>
      {unreadable.length > 0 && (
        <button
          class="button"
          onClick={() => downloadJson('codebreaker-set-aside.json', Object.fromEntries(unreadable))}
        >
          {t('app:storage.download')}
        </button>
      )}
    </section>
  );
}
