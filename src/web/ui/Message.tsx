import type { ComponentChildren, JSX } from 'preact';
import { href } from '../platform/router.ts';
import { t } from '../platform/voice.ts';
import { Screen } from './Screen.tsx';

interface MessageProps {
  readonly text: string;
  /** The way on; home by default, so that no message is a dead end. */
  readonly children?: ComponentChildren;
}

export function Message({ text, children }: MessageProps): JSX.Element {
  return (
    <div class="message">
      <div class="message-holes" aria-hidden="true">
        <span class="hole" />
        <span class="hole" />
        <span class="hole" />
      </div>
      <p>{text}</p>
      {children ?? (
        <a class="button primary" href={href('')}>
          {t('app:home')}
        </a>
      )}
    </div>
  );
}

export function NotFound({ text }: { readonly text?: string }): JSX.Element {
  return (
    <Screen title={t('app:notFound.title')}>
      <Message text={text ?? t('app:notFound.text')} />
    </Screen>
  );
}

export function Loading(): JSX.Element {
  return (
    <main class="loading" aria-busy="true">
      <p>{t('app:loading')}</p>
    </main>
  );
}
