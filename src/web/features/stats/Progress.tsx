import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { formatDecimal } from '../../../language/coach/words.ts';
import type { Summary } from '../../games/summaries.ts';
import { t, voice } from '../../platform/voice.ts';
import { Working } from '../../ui/Working.tsx';
import { useChoices } from './choices.ts';
import { playedOn } from './History.tsx';

const CHARTED_GAMES = 100;
const SMOOTHING = 10;
const [WIDTH, HEIGHT, LEFT, EDGE] = [300, 120, 22, 8];

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

function Plot({
  costs,
  label,
}: {
  readonly costs: readonly number[];
  readonly label: string;
}): JSX.Element {
  const top = Math.max(1, Math.ceil(Math.max(...costs)));
  const x = (index: number): number =>
    LEFT + EDGE + (WIDTH - LEFT - 2 * EDGE) * (costs.length > 1 ? index / (costs.length - 1) : 0.5);
  const y = (cost: number): number => HEIGHT - EDGE - ((HEIGHT - 2 * EDGE) * cost) / top;
  const trend = costs.map(
    (_, index) =>
      `${x(index)},${y(mean(costs.slice(Math.max(0, index + 1 - SMOOTHING), index + 1)))}`,
  );
  return (
    <svg class="plot" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      {[0, top / 2, top].map((level) => (
        <g key={level}>
          <line x1={LEFT} x2={WIDTH} y1={y(level)} y2={y(level)} />
          <text x={LEFT - 4} y={y(level) + 3}>
            {level.toLocaleString(voice.value.language)}
          </text>
        </g>
      ))}
      {costs.map((cost, index) => (
        <circle key={index} cx={x(index)} cy={y(cost)} r={costs.length > 40 ? 1.8 : 3} />
      ))}
      <polyline points={trend.join(' ')} />
    </svg>
  );
}

function describeTrend(costs: readonly number[]): string {
  const span = Math.min(SMOOTHING, Math.floor(costs.length / 2));
  const figure = (values: readonly number[]): string => formatDecimal(voice.value, mean(values));
  if (span < 2) return t('history:stats.trendFew', { cost: figure(costs) });
  return t('history:stats.trend', {
    games: span,
    first: figure(costs.slice(0, span)),
    last: figure(costs.slice(-span)),
  });
}

/** The rows lost to choices, game by game. The games must come oldest first. */
export function Progress({
  games,
  estimate,
}: {
  readonly games: readonly Summary[];
  readonly estimate: boolean;
}): JSX.Element {
  const latest = useMemo(() => games.filter(({ rows }) => rows > 0).slice(-CHARTED_GAMES), [games]);
  const { costs, failure } = useChoices(latest);
  const [showsTable, setShowsTable] = useState(false);
  const reviewed = latest.filter(({ id }) => costs.has(id));
  const values = reviewed.map(({ id }) => costs.get(id) ?? 0);
  return (
    <section class="card chart">
      <h2 class="section-title">{t('history:stats.choices')}</h2>
      <p class="muted">
        {t('history:stats.choicesMeans', { most: CHARTED_GAMES })}{' '}
        {estimate && t('history:stats.estimates')}
      </p>
      {values.length > 0 && (
        <>
          <Plot costs={values} label={t('history:stats.choices')} />
          <p>{describeTrend(values)}</p>
          <details onToggle={(event) => setShowsTable(event.currentTarget.open)}>
            <summary>{t('history:stats.asText')}</summary>
            <ol class="plot-text">
              {showsTable &&
                reviewed.map((played, index) => (
                  <li key={played.id}>
                    {playedOn(played)} <b>{formatDecimal(voice.value, values[index] ?? 0)}</b>
                  </li>
                ))}
            </ol>
          </details>
        </>
      )}
      {reviewed.length < latest.length && (
        <Working
          text={t('history:stats.reviewing', { done: reviewed.length, games: latest.length })}
          failure={failure}
        />
      )}
    </section>
  );
}
