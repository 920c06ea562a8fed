import type { JSX } from 'preact';
import { today } from '../app/dates.ts';
import { t } from '../app/voice.ts';
import { gameAt } from '../solo/games.ts';
import { OneTryGame } from '../solo/PlayScreen.tsx';
import { NotFound } from '../ui/Message.tsx';
import { dailyGame, FIRST_DAY, isDate } from './days.ts';

export function DailyScreen({ date }: { readonly date: string }): JSX.Element {
  if (!isDate(date) || (date < FIRST_DAY && today.value >= FIRST_DAY)) return <NotFound />;
  // Flying west can put a game that is already begun in the future.
  const isBegun = gameAt(`daily-${date}`).current.value !== null;
  if (date > today.value && !isBegun) return <NotFound text={t('app:daily.future')} />;
  return <OneTryGame kind="daily" name={date} game={dailyGame(date)} />;
}
