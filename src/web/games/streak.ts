import { addDays, dailyDate } from './days.ts';
import type { Played, PlayedSolo } from './played.ts';

export type Days = ReadonlyMap<string, PlayedSolo>;

/** Data merged from two browsers may hold two tries of one code. The first begun is the one that counts. */
export function firstBegunFirst({ record: one }: Played, { record: other }: Played): number {
  const [early, late] = [one, other].map(({ startedAt = '', id }) => `${startedAt} ${id}`);
  return early === late ? 0 : (early ?? '') < (late ?? '') ? -1 : 1;
}

/** The try that counts for each day. */
export function daysOf(games: readonly Played[]): Days {
  const days = new Map<string, PlayedSolo>();
  for (const played of [...games].sort(firstBegunFirst)) {
    const date = dailyDate(played.record);
    if (date && 'game' in played && !days.has(date)) days.set(date, played);
  }
  return days;
}

/** Whether a day's code was broken in a game begun on that day. */
export function countsForStreak(played: PlayedSolo | undefined): boolean {
  return played?.game.status === 'won' && played.record.localDate === played.record.daily;
}

export function dailyStreaks(days: Days, today: string): { current: number; longest: number } {
  const runEnding = (date: string): number => {
    let length = 0;
    while (countsForStreak(days.get(addDays(date, -length)))) length++;
    return length;
  };
  const runEnds = [...days.keys()].filter((date) => !countsForStreak(days.get(addDays(date, 1))));
  return {
    // A streak is alive until today is over.
    current: runEnding(days.has(today) ? today : addDays(today, -1)),
    longest: Math.max(0, ...runEnds.map(runEnding)),
  };
}
