import type { Board } from '../../rules/board.ts';
import type { Clue } from '../../rules/clue.ts';
import { paletteOf, type Palette } from '../../rules/palette.ts';
import type { Result } from '../../rules/result.ts';
import type { Colour, Row } from '../../rules/row.ts';
import type { Language } from '../languages.ts';

/** What typed rows are read against. */
export interface Notation {
  readonly pegs: number;
  /** Any colours or names in any order, ten at most: digits count along it. */
  readonly palette: Palette;
  /** The language of markers and initials. Full names are read in every language. */
  readonly language: Language;
}

export function notationOf(board: Board, language: Language): Notation {
  return { pegs: board.pegs, palette: paletteOf(board), language };
}

export type Cause =
  | { code: 'unknown-word'; word: string }
  | { code: 'off-board'; word: string }
  | { code: 'ambiguous-colour'; word: string; choices: readonly Colour[] }
  | { code: 'guess-length'; expected: number; found: number }
  | { code: 'uneven-digits' }
  | { code: 'clue-missing' }
  | { code: 'clue-unreadable'; word: string }
  | { code: 'clue-ambiguous'; word: string; count: number }
  | { code: 'clue-unclear'; word: string }
  | { code: 'exact-only' }
  | { code: 'lost-zero'; word: string; row: string }
  | { code: 'error-cell'; word: string }
  | { code: 'bad-item' }
  | { code: 'clue-conflict' }
  | { code: 'header-order' }
  | { code: 'two-guesses' }
  | { code: 'no-rows' }
  | { code: 'line-too-long'; max: number }
  | { code: 'too-many-rows'; max: number }
  | { code: 'too-large' };

/** `word` is what was typed. `line` counts from 1, and is there when a whole text was read. In a
 * JSON list it counts items. */
export type ReadingError = Readonly<Cause & { line?: number; isItem?: boolean }>;

export type Reading<Value> = Result<Value, ReadingError>;

/** What was made of a text beyond its plain meaning, so that its writer can check. */
export type Remark = Readonly<
  { line: number } & (
    { code: 'title' | 'commented-row' | 'blank-clue' } | { code: 'note'; word: string }
  )
>;

/** One row of a text, or a line that should have been one, with as much of it as was understood. */
export interface Entry {
  /** Counted from 1. */
  readonly line: number;
  readonly source: string;
  readonly guess?: Row | undefined;
  readonly clue?: Clue | undefined;
  readonly error?: ReadingError | undefined;
  readonly remark?: Remark | undefined;
  /** How its pegs were written. */
  readonly styles?: readonly PegStyle[];
}

export type PegStyle = 'digit' | 'name' | 'emoji' | 'marker' | 'initial' | 'empty';
