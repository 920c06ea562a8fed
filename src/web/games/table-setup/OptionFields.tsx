import type { ComponentChildren, JSX } from 'preact';
import { LENGTH_LIMITS } from '../../../rules/table/match.ts';
import { t } from '../../platform/voice.ts';
import { Stepper, Switch } from '../../ui/fields.tsx';
import type { MatchOptions } from './plan.ts';

interface OptionFieldsProps {
  readonly options: MatchOptions;
  readonly players: number;
  readonly onChange: (change: Partial<MatchOptions>) => void;
  readonly children?: ComponentChildren;
}

export function OptionFields({
  options,
  players,
  onChange,
  children,
}: OptionFieldsProps): JSX.Element {
  const isPair = players <= 2;
  return (
    <>
      <section class="stack">
        <h2 class="section-title">{t('table:setup.options')}</h2>
        <div class="card fields">
          {isPair && (
            <Stepper
              label={t('table:option.rounds')}
              detail={t('table:option.roundsMeans', LENGTH_LIMITS)}
              value={options.length}
              step={2}
              {...LENGTH_LIMITS}
              onChange={(length) => onChange({ length })}
            />
          )}
          <Switch
            label={t('table:option.advanced')}
            detail={t('table:option.advancedMeans')}
            value={options.advanced}
            onChange={(advanced) => onChange({ advanced })}
          />
          {children}
        </div>
      </section>
      <section class="stack">
        <h2 class="section-title">{t('table:setup.house')}</h2>
        <div class="card fields">
          <Switch
            label={t('table:option.rowsCount')}
            detail={t(isPair ? 'table:option.rowsCountPair' : 'table:option.rowsCountGroup')}
            value={options.rowsCount}
            onChange={(rowsCount) => onChange({ rowsCount })}
          />
          <Switch
            label={t('table:option.noReplays')}
            detail={t('table:option.noReplaysMeans')}
            value={options.noReplays}
            onChange={(noReplays) => onChange({ noReplays })}
          />
        </div>
      </section>
    </>
  );
}
