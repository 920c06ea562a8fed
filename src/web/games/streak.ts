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

interface Streaks {
  readonly current: number;
  readonly longest: number;
}

/** The runs among some days. The current one is alive until today is over, unless today was lost. */
export function streaksOf(kept: ReadonlySet<string>, today: string, isTodayLost = false): Streaks {
  const runEnding = (date: string): number => {
    let length = 0;
    while (kept.has(addDays(date, -length))) length++;
    return length;
  };
  return {
    current: runEnding(kept.has(today) || isTodayLost ? today : addDays(today, -1)),
    longest: Math.max(0, ...[...kept].filter((date) => !kept.has(addDays(date, 1))).map(runEnding)),
  };
}

export function dailyStreaks(days: Days, today: string): Streaks {
  const kept = [...days.keys()].filter((date) => countsForStreak(days.get(date)));
  return streaksOf(new Set(kept), today, days.has(today));
}
