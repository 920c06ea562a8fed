import { useEffect, useState } from 'preact/hooks';
import { today } from '../platform/dates.ts';
import { triesOf } from './archive.ts';
import { placeOf } from './kinds.ts';
import { gameAt } from './solo.ts';
import { type Days, daysOf } from './streak.ts';

/** The days that have been played; null until they are read. */
export function useDays(): Days | null {
  const [days, setDays] = useState<Days | null>(null);
  // Another tab may finish today's game while this one is showing it.
  const status = gameAt(placeOf({ type: 'daily', name: today.value })).current.value?.game.status;
  useEffect(() => void triesOf('daily').then((games) => setDays(daysOf(games))), [status]);
  return days;
}
