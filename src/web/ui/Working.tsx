import './working.css';
import type { JSX } from 'preact';
import type { JobFailure } from '../platform/jobs.ts';
import { t } from '../platform/voice.ts';

interface WorkingProps {
  readonly text?: string;
  readonly failure?: JobFailure;
}

/** Stands in for an answer from the worker that has not come yet. */
export function Working({ text = t('app:work.thinking'), failure }: WorkingProps): JSX.Element {
  if (failure?.retry === null) return <p class="working">{t('app:work.tooOld')}</p>;
  if (failure) {
    return (
      <div class="working">
        <p class="problem" role="alert">
          {t('app:work.failed')}
        </p>
        <button class="button" onClick={failure.retry}>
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
