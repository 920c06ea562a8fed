// What the solo rules and the table rules have in common.
import './guide.css';
import type { JSX } from 'preact';
import { t } from '../../platform/voice.ts';
import { Tabs } from '../../ui/Tabs.tsx';

export function GuideTabs(): JSX.Element {
  return (
    <Tabs
      label={t('app:rules')}
      tabs={[
        ['rules', t('guide:solo')],
        ['rules/table', t('board.table')],
      ]}
    />
  );
}

interface DefinitionsProps {
  readonly terms: readonly (readonly [term: string, ...lines: string[]])[];
}

export function Definitions({ terms }: DefinitionsProps): JSX.Element {
  return (
    <dl class="card definitions">
      {terms.map(([term, ...lines]) => (
        <div key={term}>
          <dt>{term}</dt>
          {lines.map((line) => (
            <dd key={line}>{line}</dd>
          ))}
        </div>
      ))}
    </dl>
  );
}

export function Advice(): JSX.Element {
  return (
    <section>
      <h2>{t('guide:advice.title')}</h2>
      <ul class="bullets">
        <li>{t('guide:advice.learn')}</li>
        <li>{t('guide:advice.compare')}</li>
        <li>{t('guide:advice.nothing')}</li>
      </ul>
    </section>
  );
}
