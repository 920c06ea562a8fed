import type { Board } from '../rules/board.ts';
import { score, type ScoredRow } from '../rules/clue.ts';
import { randomBelow, seededRandom, type Random } from '../rules/random.ts';
import { ok, refuse } from '../rules/result.ts';
import type { Row } from '../rules/row.ts';
import { BoardCache } from '../solver/board-cache.ts';
import { decodeRow } from '../solver/code.ts';
import type { SecretSpace } from '../solver/secret-space.ts';
import { bitsOf, firstBits, membersOf } from './bits.ts';
import { Evidence, EVIDENCE_LIMIT, type Taste } from './facts/evidence.ts';
import { obeying, spreadOf, type Deduction } from './facts/fact.ts';
import { isNews, listFacts, worthOf } from './facts/list.ts';
import type { Finding, PublicGame } from './types.ts';

export interface PuzzleInput {
  readonly board: Board;
  readonly seed: string | number;
}

/** Rows that exactly one secret fits. None of them is the answer, and every one is needed. */
export interface Puzzle extends PublicGame {
  readonly solution: Row;
  /** Facts to show one at a time. Together they leave only the solution. */
  readonly hints: readonly Deduction[];
}

/** Drafts are counted, not timed, so that a seed gives the same puzzle on every machine. */
const DRAFT_LIMIT = 24;
/** A draft's work grows with the board's secrets: this allows 8 drafts on `hard`, 2 on `extreme`. */
const DRAFT_WORK = 1000;

interface Judged extends Omit<Puzzle, 'board'> {
  readonly flaws: number;
}

/**
 * Reasons a draft out, stopping once it has `limit` flaws. A flaw is each row that a person must
 * hold in mind beyond one to get started and two at any later step, or too few rows to be of interest.
 */
function judge(space: SecretSpace, { rows, solution }: Draft, limit: number): Judged {
  const hints: Deduction[] = [];
  let flaws = rows.length < Math.min(3, space.board.pegs - 1) ? 1 : 0;
  for (const hint of reasonOut(space, rows)) {
    flaws += Math.max(0, hint.rows.length - (hints.length === 0 ? 1 : 2));
    if (flaws >= limit) break;
    hints.push(hint);
  }
  return { rows, solution, hints, flaws };
}

/** The first draft without a flaw, or else the one with the fewest. */
export function makePuzzle(
  { board, seed }: PuzzleInput,
  boards: BoardCache = new BoardCache(),
): Finding<Puzzle> {
  const opened = boards.spaceFor({ board, rows: [] });
  if (!opened.ok) return opened;
  const space = opened.value;
  const random = seededRandom(seed);
  const drafts = Math.min(DRAFT_LIMIT, Math.floor(DRAFT_WORK / Math.sqrt(space.all.length)));
  let best = judge(space, draftPuzzle(space, random), Infinity);
  for (let tried = 1; tried < drafts && best.flaws > 0; tried++) {
    const next = judge(space, draftPuzzle(space, random), best.flaws);
    if (next.flaws < best.flaws) best = next;
  }
  return ok({ board, rows: best.rows, solution: best.solution, hints: best.hints });
}

/** Each row is the most readable of this many. With more, all clues would look alike. */
const AUDITIONS = 4;
/** A draft that is stuck for this long is dropped for another. */
const TRY_LIMIT = 200;

interface Draft {
  readonly rows: readonly ScoredRow[];
  readonly solution: Row;
}

/** Marks of one kind say the same of every peg; a mix of both leaves many cases to go through. */
function muddle({ exact, misplaced }: ScoredRow): number {
  return exact * misplaced;
}

/** The first row without which still only one secret fits, or -1. */
function findSpareRow(objections: Int32Array, rows: number): number {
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
function draftPuzzle(space: SecretSpace, random: Random): Draft {
  const anySecret = (): Row =>
    decodeRow(space.board, space.all[randomBelow(random, space.all.length)] ?? 0);
  const solution = anySecret();
  const audition = (): ScoredRow => {
    const guess = anySecret();
    return guess === solution ? audition() : { guess, ...score(solution, guess) };
  };
  const rows: ScoredRow[] = [];
  let fitting = space.all;
  for (let tries = 0; fitting.length > 1; tries++) {
    if (tries === TRY_LIMIT || rows.length === EVIDENCE_LIMIT) return draftPuzzle(space, random);
    const row = Array.from({ length: AUDITIONS }, audition).reduce((best, next) =>
      muddle(next) < muddle(best) ? next : best,
    );
    const left = space.fitting([row], fitting);
    // A row must rule out a third of what fits: that keeps a puzzle short.
    if (3 * left.length > 2 * fitting.length) continue;
    rows.push(row);
    fitting = left;
  }
  const objections = space.objections(rows);
  for (;;) {
    const spare = findSpareRow(objections, rows.length);
    if (spare < 0) return { rows, solution };
    rows.splice(spare, 1);
    dropRow(objections, spare);
  }
}

/** The puzzle that some rows make, such as those of a link, or why they make none. */
export function checkPuzzle(
  game: PublicGame,
  boards: BoardCache = new BoardCache(),
): Finding<Puzzle> {
  const { board, rows } = game;
  if (rows.length > EVIDENCE_LIMIT) return refuse({ code: 'too-many-rows', max: EVIDENCE_LIMIT });
  const opened = boards.spaceFor(game);
  if (!opened.ok) return opened;
  const space = opened.value;
  const fitting = space.fitting(rows);
  const [secret] = fitting;
  if (secret === undefined) return refuse({ code: 'no-secret-fits' });
  if (fitting.length > 1) return refuse({ code: 'puzzle-ambiguous', candidates: fitting.length });
  const solution = decodeRow(board, secret);
  const answer = rows.findIndex(({ guess }) => guess === solution);
  if (answer >= 0) return refuse({ code: 'puzzle-shows-answer', row: answer });
  const spare = findSpareRow(space.objections(rows), rows.length);
  if (spare >= 0) return refuse({ code: 'puzzle-spare-row', row: spare });
  return ok({ board, rows, solution, hints: [...reasonOut(space, rows)] });
}

/** Earlier steps can be built on, so a small step is worth more here than in a game. */
const TASTE: Taste = { worth: worthOf, rowCost: 3 };

/** A way to the only secret that fits, each step from the steps before it and a few rows. */
function* reasonOut(space: SecretSpace, rows: readonly ScoredRow[]): Generator<Deduction, void> {
  const everyRow = firstBits(rows.length);
  const unaided = new Evidence(space, rows);
  const facts = listFacts(space.board, rows, spreadOf(space, space.fitting(rows)));
  let [believed, evidence] = [space.byMix, unaided];
  for (;;) {
    const known = spreadOf(space, believed);
    const news = facts.filter((fact) => isNews(fact, known));
    const step = evidence.choose(everyRow, news, TASTE);
    if (!step) return;
    yield { ...step, usesEarlier: !unaided.proves(bitsOf(step.rows), step.fact) };
    believed = obeying(space, believed, step.fact);
    evidence = new Evidence(space, rows, believed);
  }
}
