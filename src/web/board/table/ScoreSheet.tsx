import './scores.css';
import { KeyRound, Lock, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { isUnbroken, type PublicRound, roundScores, rowsUsed } from '../../../rules/table/match.ts';
import type { MatchView } from '../../../rules/table/view.ts';
import { t } from '../../platform/voice.ts';
import { ShortName } from './ShortName.tsx';

function MakerMark({
  view,
  round,
}: {
  readonly view: MatchView;
  readonly round: PublicRound;
}): JSX.Element {
  const [Icon, label] = isUnbroken(view, round)
    ? [Lock, t('table:sheet.unbroken')]
    : [KeyRound, t('table:sheet.maker')];
  return <Icon size={13} role="img" aria-label={label} />;
}

/** Points by round and player; with two players, rounds won and rows used. */
export function ScoreSheet({ view }: { readonly view: MatchView }): JSX.Element {
  const seats = view.players.map((_, seat) => seat);
  const isPair = seats.length === 2;
  const winners = isPair && view.winners.length === 2 ? [] : view.winners;
  const summary = (label: string, values: readonly number[], variant: string): JSX.Element => (
    <tr class={variant}>
      <th scope="row">{label}</th>
      {values.map((value, seat) => (
        <td key={seat}>{value}</td>
      ))}
    </tr>
  );
  return (
    <div class="card score-sheet">
      <table aria-label={t('table:sheet.title')} data-players={seats.length}>
        <thead>
          <tr>
            <th scope="col">{t('table:sheet.round')}</th>
            {seats.map((seat) => (
              <th key={seat} scope="col" class={winners.includes(seat) ? 'winner' : undefined}>
                {winners.includes(seat) && (
                  <Trophy size={14} role="img" aria-label={t('table:sheet.winner')} />
                )}
                <ShortName match={view} seat={seat} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {view.rounds.map((round, index) => (
            <tr key={index}>
              <th scope="row">{index + 1}</th>
              {roundScores(view, round).map((points, seat) => (
                <td key={seat}>
                  {seat === round.maker && <MakerMark view={view} round={round} />} {points}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          {summary(
            t(isPair ? 'table:sheet.roundsWon' : 'table:sheet.total'),
            view.totals,
            'totals',
          )}
          {isPair && summary(t('table:sheet.rowsUsed'), rowsUsed(view), '')}
        </tfoot>
      </table>
      <p class="sheet-key" aria-hidden="true">
        <span>
          <KeyRound size={13} /> {t('table:sheet.maker')}
        </span>
        <span>
          <Lock size={13} /> {t('table:sheet.unbroken')}
        </span>
      </p>
    </div>
  );
}
