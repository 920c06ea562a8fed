import type { JSX } from 'preact';
import type { Review } from '../../../coach/review/types.ts';
import {
  describeCosts,
  describeFigures,
  describeReview,
  type Figure,
} from '../../../language/coach/review.ts';
import { formatPercent } from '../../../language/phrases.ts';
import { t, voice } from '../../platform/voice.ts';
import { Sheet } from '../../ui/Sheet.tsx';

function Lines({
  figures,
  class: variant,
}: {
  readonly figures: readonly Figure[];
  readonly class: string;
}): JSX.Element {
  return (
    <dl class={`sum ${variant}`}>
      {figures.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The exact figures behind a verdict. */
export function SumSheet({
  review,
  onClose,
}: {
  readonly review: Review;
  readonly onClose: () => void;
}): JSX.Element {
  return (
    <Sheet
      title={t('coachWeb:result.sum')}
      description={describeReview(voice.value, review).join(' ')}
      onClose={onClose}
    >
      <Lines class="whole" figures={describeFigures(voice.value, review)} />
      <h3 class="section-title">{t('coachWeb:result.costs')}</h3>
      <Lines class="costs" figures={describeCosts(voice.value, review)} />
      <p>
        {t('coachWeb:result.accuracyIs', { percent: formatPercent(voice.value, review.accuracy) })}
      </p>
    </Sheet>
  );
}
