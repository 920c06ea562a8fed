import { useEffect, useState } from 'preact/hooks';
import { triesOf } from '../storage/archive.ts';
import { daysOf, type Days } from './streak.ts';

/** The days that have been played; null until they are read. */
export function useDays(): Days | null {
  const [days, setDays] = useState<Days | null>(null);
  useEffect(() => void triesOf('daily').then((games) => setDays(daysOf(games))), []);
  return days;
}
