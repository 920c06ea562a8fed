import { score, type ScoredRow } from '../../rules/clue.ts';
import { randomBelow, type Random } from '../../rules/random.ts';
import type { Row } from '../../rules/row.ts';
import { firstBits, membersOf } from '../bits.ts';
import { EVIDENCE_LIMIT, objectionsTo } from '../facts/evidence.ts';
import type { SecretTable } from '../secrets.ts';

/** Each row is the most readable of this many. With more, all clues would look alike. */
const AUDITIONS = 4;
/** A draft that is stuck for this long is dropped for another. */
const TRY_LIMIT = 200;

export interface Draft {
  readonly rows: readonly ScoredRow[];
  readonly solution: Row;
  /** By secret, a bit for each row that it does not fit. */
  readonly objections: Int32Array;
}

/** Marks of one kind say the same of every peg; a mix of both leaves many cases to go through. */
function muddle({ exact, misplaced }: ScoredRow): number {
  return exact * misplaced;
}

/** The first row without which still only one secret fits, or -1. */
export function findSpareRow(objections: Int32Array, rows: number): number {
  // A row is needed when it is the only objection to some secret.
  let needed = 0;
  for (let secret = 0; secret < objections.length; secret++) {
    const against = objections[secret] ?? 0;
    if ((against & (against - 1)) === 0) needed |= against;
  }
  return membersOf(firstBits(rows) & ~needed)[0] ?? -1;
}

function dropRow(objections: Int32Array, row: number): void {
  const below = firstBits(row);
  for (let secret = 0; secret < objections.length; secret++) {
    const against = objections[secret] ?? 0;
    objections[secret] = (against & below) | ((against >> 1) & ~below);
  }
}

/** Rows that exactly one secret fits, none of them spare and none the secret itself. */
export function draftPuzzle(table: SecretTable, random: Random): Draft {
  const solution = table.rowOf(randomBelow(random, table.all.length));
  const audition = (): ScoredRow => {
    const guess = table.rowOf(randomBelow(random, table.all.length));
    return guess === solution ? audition() : { guess, ...score(solution, guess) };
  };
  const rows: ScoredRow[] = [];
  let fitting = table.all;
  for (let tries = 0; fitting.length > 1; tries++) {
    if (tries === TRY_LIMIT || rows.length === EVIDENCE_LIMIT) return draftPuzzle(table, random);
    const row = Array.from({ length: AUDITIONS }, audition).reduce((best, next) =>
      muddle(next) < muddle(best) ? next : best,
    );
    const left = table.fitting([row], fitting);
    // A row must rule out a third of what fits: that keeps a puzzle short.
    if (3 * left.length > 2 * fitting.length) continue;
    rows.push(row);
    fitting = left;
  }
  const objections = objectionsTo(table, rows);
  for (;;) {
    const spare = findSpareRow(objections, rows.length);
    if (spare < 0) return { rows, solution, objections };
    rows.splice(spare, 1);
    dropRow(objections, spare);
  }
}
