// The puzzles that a player has begun. Each is kept under its link code, which holds its rows, so it
// counts once however it was reached. Counts, the ladder and streaks are all read from this log.

import * as v from 'valibot';
import { GRADES, type PuzzleGrade } from '../../coach/types.ts';
import { type Board, type BoardId, LEVELS } from '../../rules/board.ts';
import { today } from '../platform/dates.ts';
import { checkedBy, entry } from '../platform/storage/entry.ts';
import { boardName } from './board-names.ts';
import { isDate } from './days.ts';
import { streaksOf } from './streak.ts';

export interface PuzzleNotes {
  /** Its board's name. */
  readonly board: string;
  readonly grade?: PuzzleGrade;
  /** What it was drawn for: a date, `ladder-3` or `hard-tricky`. One from a link has none. */
  readonly series?: string;
  /** The player's dates. */
  readonly begun: string;
  readonly solved?: string;
  readonly skipped?: boolean;
  readonly hints?: number;
}

export type PuzzleLog = Readonly<Record<string, PuzzleNotes>>;

const notesSchema = v.object({
  board: v.string(),
  grade: v.optional(v.picklist(GRADES)),
  series: v.optional(v.string()),
  begun: v.string(),
  solved: v.optional(v.string()),
  skipped: v.optional(v.boolean()),
  hints: v.optional(v.number()),
});

/** Of two accounts of one puzzle, the first solve stands, and no hint is forgotten. */
export function mergeLogs(mine: PuzzleLog, theirs: PuzzleLog): PuzzleLog {
  const merged = { ...mine };
  for (const [code, there] of Object.entries(theirs)) {
    const here = mine[code] ?? there;
    const [first] = [here, there]
      .filter(({ solved }) => solved)
      .sort((one, other) => (one.solved ?? '').localeCompare(other.solved ?? ''));
    merged[code] = {
      ...there,
      ...here,
      ...(first ?? { hints: Math.max(here.hints ?? 0, there.hints ?? 0) }),
    };
  }
  return merged;
}

export const storedLog = entry(
  'puzzle-log',
  checkedBy<PuzzleLog>(v.record(v.string(), notesSchema)),
);

export function puzzleLog(): PuzzleLog {
  return storedLog.current.value ?? {};
}

/** A solved puzzle is past changing. */
export function notePuzzle(
  code: string,
  board: Board,
  change: (notes: PuzzleNotes) => Partial<PuzzleNotes>,
): void {
  const log = storedLog.read() ?? {};
  const notes = log[code] ?? { board: boardName(board), begun: today.peek() };
  if (!notes.solved) storedLog.write({ ...log, [code]: { ...notes, ...change(notes) } });
}

/** The link code of a day's puzzle once it has been drawn, or of another series' unsolved one. */
export function puzzleOf(series: string): string | undefined {
  const drawn = Object.entries(puzzleLog()).filter(([, notes]) => notes.series === series);
  const isWanted = ({ solved, skipped }: PuzzleNotes): boolean =>
    isDate(series) ? !!solved : !solved && !skipped;
  return (drawn.find(([, notes]) => isWanted(notes)) ??
    (isDate(series) ? drawn[0] : undefined))?.[0];
}

export function dayPuzzle(date: string): PuzzleNotes | undefined {
  return puzzleLog()[puzzleOf(date) ?? ''];
}

export function puzzleStreak(): number {
  const kept = Object.values(puzzleLog()).filter(
    ({ series, begun, solved }) => solved && series === begun,
  );
  return streaksOf(new Set(kept.map(({ begun }) => begun)), today.value).current;
}

/** What the first release kept: for each level a count, and the link code of the unsolved puzzle. */
export type Progress = Readonly<
  Partial<Record<string, { readonly solved: number; readonly open?: string }>>
>;

const levelSchema = v.optional(v.object({ solved: v.number(), open: v.optional(v.string()) }));
const progressSchema = v.object(Object.fromEntries(LEVELS.map((level) => [level, levelSchema])));

export const storedProgress = entry('puzzles', checkedBy<Progress>(progressSchema));

export function countSolved(board: BoardId): number {
  const logged = Object.values(puzzleLog()).filter(
    (notes) => notes.solved && notes.board === board,
  );
  return logged.length + (storedProgress.current.value?.[board]?.solved ?? 0);
}

/** A puzzle that the first release left unsolved. */
export function formerPuzzle(board: BoardId): string | undefined {
  const code = storedProgress.current.value?.[board]?.open;
  const notes = puzzleLog()[code ?? ''];
  return notes?.solved || notes?.skipped ? undefined : code;
}
