import { type Level, LEVELS } from '../../rules/board.ts';
import { checkedBy, entry } from '../platform/storage/entry.ts';
import * as v from 'valibot';

interface LevelProgress {
  readonly solved: number;
  /** The link code of the puzzle that is waiting to be solved. */
  readonly open?: string;
}

export type Progress = Readonly<Partial<Record<Level, LevelProgress>>>;

const levelSchema = v.optional(v.object({ solved: v.number(), open: v.optional(v.string()) }));
const schema = v.object(Object.fromEntries(LEVELS.map((level) => [level, levelSchema])));

export const storedProgress = entry('puzzles', checkedBy<Progress>(schema));

export function progressAt(level: Level): LevelProgress {
  return storedProgress.current.value?.[level] ?? { solved: 0 };
}

export function setProgress(level: Level, progress: LevelProgress): void {
  storedProgress.write({ ...storedProgress.read(), [level]: progress });
}
