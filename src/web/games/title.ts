import { formatDate, today } from '../platform/dates.ts';
import { t } from '../platform/voice.ts';
import { dailyDate } from './days.ts';
import type { PlayedSolo } from './played.ts';

/** What a game is called wherever it appears. */
export function titleOf({ record, game }: PlayedSolo): string {
  const date = dailyDate(record);
  if (date === today.value) return t('app:daily.today');
  if (date) return t('app:daily.of', { date: formatDate(date) });
  if ('challenge' in record) return t('app:challenge');
  return record.practice ? t('app:practice') : t(`board.${game.board.id}`);
}
