import './working.css';
import type { JSX } from 'preact';
import { t } from '../app/voice.ts';

interface WorkingProps {
  readonly text?: string;
  /** Present when the work has failed. */
  readonly retry?: () => void;
}

/** Stands in for an answer from the worker that has not come yet. */
export function Working({ text = t('app:work.thinking'), retry }: WorkingProps): JSX.Element {
  if (retry) {
    return (
      <div class="working">
        <p class="problem" role="alert">
          {t('app:work.failed')}
        </p>
        <button class="button" onClick={retry}>
          {t('app:work.retry')}
        </button>
      </div>
    );
  }
  return (
    <p class="working">
      <span class="working-dots" aria-hidden="true">
        <i />
        <i />
        <i />
      </span>
      {text}
    </p>
  );
}
