import { LEVELS, type Level } from '../../rules/board.ts';
import { number, object, optional, text } from '../../rules/record/shape.ts';
import { entry, shaped } from '../platform/storage/entry.ts';

interface LevelProgress {
  readonly solved: number;
  /** The link code of the puzzle that is waiting to be solved. */
  readonly open?: string;
}

export type Progress = Readonly<Partial<Record<Level, LevelProgress>>>;

const levelShape = optional(object({ solved: number, open: optional(text) }));
const shape = object(Object.fromEntries(LEVELS.map((level) => [level, levelShape])));

export const storedProgress = entry('puzzles', shaped<Progress>(shape));

export function progressAt(level: Level): LevelProgress {
  return storedProgress.current.value?.[level] ?? { solved: 0 };
}

export function setProgress(level: Level, progress: LevelProgress): void {
  storedProgress.write({ ...storedProgress.read(), [level]: progress });
}
