import { boardSpec, type BoardSpec } from '../board.ts';
import type { RuleError } from '../result.ts';
import type { Row } from '../row.ts';
import type { SoloGame } from '../solo.ts';
import type { MatchSetup } from '../table/match.ts';

export const RECORD_FORMAT = 1;

/** What the app adds to the record of a game played in it. */
export interface RecordNotes {
  readonly id?: string;
  /** ISO 8601 instants. */
  readonly startedAt?: string;
  readonly finishedAt?: string;
  /** The player's calendar date when the game began, as YYYY-MM-DD. */
  readonly localDate?: string;
  /** Fields that this version does not know are kept. */
  readonly [field: string]: unknown;
}

export interface RoundRecord {
  readonly secret: Row;
  readonly guesses: readonly Row[];
}

/** A record stores what was chosen; clues, scores and turns come from replaying it. */
export interface SoloRecord extends RecordNotes, RoundRecord {
  readonly format: typeof RECORD_FORMAT;
  readonly mode: 'solo';
  readonly board: BoardSpec;
  readonly gaveUp?: boolean;
}

export interface TableRecord extends RecordNotes, MatchSetup {
  readonly format: typeof RECORD_FORMAT;
  readonly mode: 'table';
  readonly rounds: readonly RoundRecord[];
}

export type GameRecord = SoloRecord | TableRecord;

/** The keys that lead to a place in a record: `['rounds', 1, 'guesses', 0]`. */
export type RecordPath = readonly (string | number)[];

export type RecordError = RuleError & { readonly path: RecordPath };

/** The record of a game. Pass its earlier record, or any notes, to keep their other fields. */
export function soloRecord(game: SoloGame, notes: RecordNotes = {}): SoloRecord {
  return {
    ...notes,
    format: RECORD_FORMAT,
    mode: 'solo',
    board: boardSpec(game.board),
    secret: game.secret,
    guesses: game.rows.map((row) => row.guess),
    ...((game.gaveUp || 'gaveUp' in notes) && { gaveUp: game.gaveUp }),
  };
}
