import { signal } from '@preact/signals';
import { aboutLanguage } from '../../language/languages.ts';
import { path } from './router.ts';
import { voice } from './voice.ts';

/** The calendar date on this device, as YYYY-MM-DD. */
export function localDate(now: Date): string {
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}

/** Today's date. It follows midnight, also on a phone that has slept through it. */
export const today = signal(localDate(new Date()));

function readClock(): void {
  today.value = localDate(new Date());
}

setInterval(readClock, 10_000);
document.addEventListener('visibilitychange', readClock);
path.subscribe(readClock);

/** Words a calendar date, the same in every time zone. */
export function formatDate(
  date: string,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  const { language } = voice.value;
  return new Date(date).toLocaleDateString(aboutLanguage(language).locale, {
    ...options,
    timeZone: 'UTC',
  });
}
