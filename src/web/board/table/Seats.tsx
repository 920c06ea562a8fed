import { KeyRound } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { MatchView } from '../../../rules/table/view.ts';
import { t } from '../../platform/voice.ts';
import { ShortName } from './ShortName.tsx';

interface SeatsProps {
  readonly view: MatchView;
  readonly maker: number;
  /** The seat that everyone is waiting for. */
  readonly active: number;
  /** A small picture before a seat's total. */
  readonly badge?: (seat: number) => ComponentChildren;
}

/** Everyone at the table, with their totals. */
export function Seats({ view, maker, active, badge }: SeatsProps): JSX.Element {
  return (
    <ul class="seats" aria-label={t('table:setup.players')}>
      {view.totals.map((total, seat) => (
        <li key={seat} aria-current={seat === active}>
          <ShortName match={view} seat={seat} />
          <b>
            {badge?.(seat)}
            {seat === maker && (
              <KeyRound size={13} role="img" aria-label={t('table:sheet.maker')} />
            )}
            {total}
          </b>
        </li>
      ))}
    </ul>
  );
}
