// Help at a real board: what fits the rows, and what may have gone wrong when nothing does.
import { BOARDS, type Board } from '../rules/board.ts';
import type { Clue, ScoredRow } from '../rules/clue.ts';
import { ok } from '../rules/result.ts';
import { isComplete, slotsOf, type Row } from '../rules/row.ts';
import { checkSecret } from '../rules/secret.ts';
import { BoardCache } from '../solver/board-cache.ts';
import { decodeClue, decodeRow, encodeRow } from '../solver/code.ts';
import { mixOf, SecretSpace } from '../solver/secret-space.ts';
import { misscoredRows, type Misscored } from './guard.ts';
import type { Finding, PublicGame } from './types.ts';

export interface AssistInput extends PublicGame {
  /** The secret, if the person knows it. */
  readonly secret?: Row;
}

/** Why no secret at all gives a row its clue. */
export type Impossibility =
  | { readonly type: 'too-many-marks'; readonly marks: number; readonly placed: number }
  /** All pegs but one are exact, so the last has no other slot to go to. */
  | { readonly type: 'lone-misplaced' }
  /** A full row of one colour has no misplaced peg. */
  | { readonly type: 'one-colour' }
  /** On this board the guess always earns at least, or at most, `limit` marks. */
  | { readonly type: 'below-least' | 'above-most'; readonly limit: number }
  | { readonly type: 'no-secret' };

type ImpossibleClue = Impossibility & { readonly row: number };

/** A row with the clue that it may really have had, and the secrets that would then fit. */
export interface Suspect extends Clue {
  readonly row: number;
  readonly candidates: number;
}

/** One mistake that would explain every row, with the board and rows as they would then be. */
export interface Misreading extends PublicGame {
  readonly type: 'swapped' | 'total' | 'repeats';
  readonly candidates: number;
}

export interface Diagnosis {
  /** While it is `open`, `bestRow` with `ignoreRowLimit` gives the next guess. */
  readonly status: 'open' | 'solved' | 'contradiction';
  readonly candidates: number;
  /** The secrets that fit, lowest first: all of them, or the first 100. */
  readonly secrets: readonly Row[];
  /** These three are empty unless there is a contradiction. Suspects come likeliest first. */
  readonly impossible: readonly ImpossibleClue[];
  readonly suspects: readonly Suspect[];
  readonly misreadings: readonly Misreading[];
  /** The wrongly scored rows, by the secret that was given or else by a winning row; else null. */
  readonly misscored: readonly Misscored[] | null;
}

const LISTED_SECRETS = 100;
const SAMPLE = 997;

/** By a sample of the secrets. Many rows that tell little would each take a pass over all of them. */
function sharpestFirst(space: SecretSpace, rows: readonly ScoredRow[]): ScoredRow[] {
  const step = Math.ceil(space.all.length / SAMPLE);
  const sample = space.all.filter((_, index) => index % step === 0);
  return rows
    .map((row) => ({ row, kept: space.fitting([row], sample).length }))
    .sort((one, other) => one.kept - other.kept)
    .map(({ row }) => row);
}

/** The guess that was scored as a win, unless two different ones were. */
function winningGuess({ board, rows }: PublicGame): Row | undefined {
  const wins = rows.filter(
    ({ guess, exact, misplaced }) => exact === board.pegs && misplaced === 0 && isComplete(guess),
  );
  return wins.every(({ guess }) => guess === wins[0]?.guess) ? wins[0]?.guess : undefined;
}

/** What some rows from a real board say, and what may have gone wrong if they disagree. */
export function assist(
  input: AssistInput,
  boards: BoardCache = new BoardCache(),
): Finding<Diagnosis> {
  const { board, rows } = input;
  const opened = boards.spaceFor(input);
  if (!opened.ok) return opened;
  const checked = input.secret === undefined ? undefined : checkSecret(board, input.secret);
  if (checked?.ok === false) return checked;

  const space = opened.value;
  const fitting = space.fitting(sharpestFirst(space, rows));
  const winner = winningGuess(input);
  const secret = input.secret ?? winner;
  const found = {
    candidates: fitting.length,
    secrets: fitting.slice(0, LISTED_SECRETS).map((code) => decodeRow(board, code)),
    misscored: secret === undefined ? null : misscoredRows(rows, secret),
  };
  if (fitting.length > 0) {
    const status = winner === undefined ? 'open' : 'solved';
    return ok({ status, ...found, impossible: [], suspects: [], misreadings: [] });
  }
  return ok({
    status: 'contradiction',
    ...found,
    impossible: rows.flatMap((scored, row) => {
      const impossibility = impossibilityOf(space, scored);
      return impossibility ? [{ ...impossibility, row }] : [];
    }),
    suspects: findSuspects(space, rows),
    misreadings: findMisreadings(space, input),
  });
}

/** Why a clue cannot occur on any board. */
function plainImpossibility({ guess, exact, misplaced }: ScoredRow): Impossibility | null {
  const placed = slotsOf(guess).filter((slot) => slot !== null).length;
  const marks = exact + misplaced;
  if (marks > placed) return { type: 'too-many-marks', marks, placed };
  if (exact === guess.length - 1 && misplaced === 1) return { type: 'lone-misplaced' };
  const isOneColour = isComplete(guess) && new Set(guess).size === 1;
  return isOneColour && misplaced > 0 ? { type: 'one-colour' } : null;
}

/** Why no secret of this board gives a row its clue, or null if one does. */
function impossibilityOf(space: SecretSpace, row: ScoredRow): Impossibility | null {
  const plain = plainImpossibility(row);
  if (plain) return plain;
  const guess = encodeRow(space.board, row.guess);
  const { counts } = mixOf(space.board, guess);
  const marks = space.mixes.map((mix) =>
    counts.reduce((sum, count, colour) => sum + Math.min(count, mix.counts[colour] ?? 0), 0),
  );
  const [least, most] = [Math.min(...marks), Math.max(...marks)];
  if (row.exact + row.misplaced < least) return { type: 'below-least', limit: least };
  if (row.exact + row.misplaced > most) return { type: 'above-most', limit: most };
  return space.allows(row) ? null : { type: 'no-secret' };
}

/**
 * For rows that no secret fits, every correction of one clue that leaves a secret: the smallest
 * change first, then the most secrets left. A secret speaks for a correction when it fits all rows
 * but one.
 */
function findSuspects(space: SecretSpace, rows: readonly ScoredRow[]): Suspect[] {
  const nearMisses = space.nearMisses(rows);
  return rows
    .flatMap((given, row) =>
      space
        .sizes(nearMisses[row] ?? [], encodeRow(space.board, given.guess))
        .map(({ clue: code, count: candidates }) => {
          const { exact, misplaced } = decodeClue(code);
          const change = Math.abs(exact - given.exact) + Math.abs(misplaced - given.misplaced);
          return { change, code, suspect: { row, exact, misplaced, candidates } };
        }),
    )
    .sort(
      (one, other) =>
        one.change - other.change ||
        other.suspect.candidates - one.suspect.candidates ||
        one.suspect.row - other.suspect.row ||
        one.code - other.code,
    )
    .map(({ suspect }) => suspect);
}

/** The table board keeps its palette only under its own name. */
function withFreeRepeats(board: Board): Board {
  if (board.id === 'table') return BOARDS['table-advanced'];
  return { ...board, id: 'custom', repeats: board.pegs };
}

/** The habits of scoring, and the looser board, under which every row would fit. */
function findMisreadings(space: SecretSpace, { board, rows }: PublicGame): Misreading[] {
  const swapped = rows.map(({ guess, exact, misplaced }) => ({
    guess,
    exact: misplaced,
    misplaced: exact,
  }));
  const totals = rows.map(({ guess, exact, misplaced: total }) => ({
    guess,
    exact,
    misplaced: total - exact,
  }));
  const readings: Omit<Misreading, 'candidates'>[] = [{ type: 'swapped', board, rows: swapped }];
  if (totals.every(({ misplaced }) => misplaced >= 0)) {
    readings.push({ type: 'total', board, rows: totals });
  }
  if (board.repeats < board.pegs) {
    readings.push({ type: 'repeats', board: withFreeRepeats(board), rows });
  }
  return readings
    .map((reading) => {
      const secrets = reading.board === board ? space : new SecretSpace(reading.board);
      return {
        ...reading,
        candidates: secrets.fitting(sharpestFirst(secrets, reading.rows)).length,
      };
    })
    .filter(({ candidates }) => candidates > 0);
}
