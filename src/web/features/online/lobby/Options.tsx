import type { JSX } from 'preact';
import type { TableOptions } from '../../../../protocol/view.ts';
import { OptionFields } from '../../../games/table-setup/OptionFields.tsx';
import type { MatchOptions } from '../../../games/table-setup/plan.ts';
import { t } from '../../../platform/voice.ts';
import type { RoomProps } from '../seats.ts';

/** The options with the host's unanswered changes, so that a switch moves under the finger. */
function wishedOptions({ link, view }: RoomProps): TableOptions {
  return link.outbox.value.reduce((options, move) => {
    if (move.type !== 'options') return options;
    const { board = options.board, length = options.length } = move;
    return { board, length, house: { ...options.house, ...move.house } };
  }, view.options);
}

export function HostOptions({ link, view }: RoomProps): JSX.Element {
  const { board, length, house } = wishedOptions({ link, view });
  const change = ({ advanced, length, ...house }: Partial<MatchOptions>): void => {
    const board = advanced ? 'table-advanced' : 'table';
    link.send({ type: 'options', length, house, ...(advanced !== undefined && { board }) });
  };
  const options = { length, advanced: board === 'table-advanced', ...house };
  return <OptionFields options={options} players={view.seats.length} onChange={change} />;
}

/** What the host has chosen, for the others to read. */
export function AgreedOptions({ view: { match } }: Pick<RoomProps, 'view'>): JSX.Element {
  const rowsCount = match.players.length > 2 ? 'rowsCountGroup' : 'rowsCountPair';
  const chosen = [
    [match.board.repeats > 1, 'advanced', 'advancedMeans'],
    [match.house.rowsCount, 'rowsCount', rowsCount],
    [match.house.noReplays, 'noReplays', 'noReplaysMeans'],
  ] as const;
  return (
    <section class="stack">
      <h2 class="section-title">{t('table:setup.options')}</h2>
      <ul class="card fields">
        <li class="field">
          <span>{t('table:option.rounds')}</span>
          <b>{match.length}</b>
        </li>
        {chosen
          .filter(([isOn]) => isOn)
          .map(([, name, meaning]) => (
            <li key={name} class="field">
              <span>
                {t(`table:option.${name}`)} <small>{t(`table:option.${meaning}`)}</small>
              </span>
            </li>
          ))}
      </ul>
    </section>
  );
}
