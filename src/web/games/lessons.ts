// The path of lessons, and how far a player has come on it.

import * as v from 'valibot';
import type { Technique } from '../../coach/reasoning/types.ts';
import { checkedBy, entry } from '../platform/storage/entry.ts';

export const PATH = {
  start: ['first'],
  oneRow: [
    'nothing',
    'everything',
    'no-exact',
    'only-exact',
    'leftovers',
    'spent',
    'needed',
    'notes',
  ],
  twoRows: ['compare', 'add-up'],
  further: ['repeats', 'suppose', 'telling'],
} as const;

export const LESSONS = Object.values(PATH).flat();
export type Lesson = (typeof LESSONS)[number];

export const MOST_STARS = 3;

export function lessonFor(technique: Technique): Lesson {
  return LESSONS.find((lesson) => lesson === technique) ?? 'notes';
}

export interface Learning {
  /** The most that each finished lesson has earned. */
  readonly stars: Readonly<Partial<Record<string, number>>>;
  /** The slips from the player's own games that they have since got right, as `ID/ROW`. */
  readonly mended: readonly string[];
}

const schema = v.object({ stars: v.record(v.string(), v.number()), mended: v.array(v.string()) });

export const storedLearning = entry('learning', checkedBy<Learning>(schema));

export function learning(): Learning {
  return storedLearning.current.value ?? { stars: {}, mended: [] };
}

/** Progress only ever grows, so tabs and files merge without losing any. */
export function mergeLearning(mine: Learning | null, theirs: Learning): Learning {
  const best = Object.entries(theirs.stars).map(
    ([lesson, stars = 0]) => [lesson, Math.max(stars, mine?.stars[lesson] ?? 0)] as const,
  );
  return {
    stars: { ...mine?.stars, ...Object.fromEntries(best) },
    mended: [...new Set([...(mine?.mended ?? []), ...theirs.mended])],
  };
}

export function learn(more: Partial<Learning>): void {
  storedLearning.write(mergeLearning(storedLearning.read(), { stars: {}, mended: [], ...more }));
}

/** The first lesson not yet finished, after this one if there is such a lesson. */
export function nextLesson(after?: Lesson): Lesson | undefined {
  const open = LESSONS.filter((lesson) => !learning().stars[lesson]);
  return (
    open.find((lesson) => !after || LESSONS.indexOf(lesson) > LESSONS.indexOf(after)) ?? open[0]
  );
}
