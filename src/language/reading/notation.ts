import type { Board } from '../../rules/board.ts';
import { paletteOf, type Palette } from '../../rules/palette.ts';
import type { Result } from '../../rules/result.ts';
import type { Colour } from '../../rules/row.ts';
import type { Language } from '../languages.ts';

/** What typed rows are read against. */
export interface Notation {
  readonly pegs: number;
  /** Any colours in any order, ten at most: digits count along it. */
  readonly palette: Palette;
  /** The language of markers and initials. Full names are read in every language. */
  readonly language: Language;
}

export function notationOf(board: Board, language: Language): Notation {
  return { pegs: board.pegs, palette: paletteOf(board), language };
}

type Cause =
  | { code: 'unknown-word'; word: string }
  | { code: 'off-board'; word: string }
  | { code: 'ambiguous-colour'; word: string; choices: readonly Colour[] }
  | { code: 'guess-length'; expected: number; found: number }
  | { code: 'uneven-digits' }
  | { code: 'clue-missing' }
  | { code: 'clue-unreadable'; word: string }
  | { code: 'clue-ambiguous'; word: string; count: number }
  | { code: 'clue-conflict' }
  | { code: 'header-order' }
  | { code: 'no-rows' }
  | { code: 'line-too-long'; max: number }
  | { code: 'too-many-rows'; max: number }
  | { code: 'too-large' };

/** `word` is what was typed. `line` counts from 1, and is there when a whole text was read. */
export type ReadingError = Readonly<Cause & { line?: number }>;

export type Reading<Value> = Result<Value, ReadingError>;
