import { CalendarCheck, CalendarDays } from 'lucide-preact';
import type { JSX } from 'preact';
import type { SoloGame } from '../../rules/solo.ts';
import { dailyStreaks } from '../games/streak.ts';
import { useDays } from '../games/useDays.ts';
import { today } from '../platform/dates.ts';
import { t } from '../platform/voice.ts';
import { CardLink } from '../ui/CardLink.tsx';

export function TodayCard({ unfinished }: { readonly unfinished?: SoloGame }): JSX.Element {
  const days = useDays();
  const game = days?.get(today.value)?.game;
  const streak = days ? dailyStreaks(days, today.value).current : 0;
  const outcome =
    game?.status === 'won' ? t('solvedIn', { count: game.rows.length }) : t('app:daily.tomorrow');
  const invitation = unfinished
    ? t('rowOf', { row: unfinished.rows.length + 1, rows: unfinished.board.rows })
    : t('app:daily.same');
  const details = [
    game ? outcome : invitation,
    ...(streak > 0 ? [t('app:daily.streak', { count: streak })] : []),
  ];
  return (
    <CardLink
      to={`daily/${today.value}`}
      icon={game ? CalendarCheck : CalendarDays}
      title={t('app:daily.today')}
      detail={details.join(' · ')}
    />
  );
}
