import { countSecrets } from '../rules/board.ts';
import type { ScoredRow } from '../rules/clue.ts';
import { ok, refuse } from '../rules/result.ts';
import type { Colour, Row } from '../rules/row.ts';
import { BoardCache } from '../solver/board-cache.ts';
import { decodeRow } from '../solver/code.ts';
import type { SecretSpace } from '../solver/secret-space.ts';
import { countBits, firstBits, membersOf } from './bits.ts';
import { Evidence, EVIDENCE_LIMIT } from './facts/evidence.ts';
import { type Deduction, type Fact, holdsFor, obeying, spreadOf } from './facts/fact.ts';
import { isNews, listFacts, rangeOf, worthOf } from './facts/list.ts';
import type { Finding, PublicGame } from './types.ts';

/** The first two steps of a hint. The third is `bestRow`. */
export interface Hint {
  readonly candidates: number;
  readonly deduction: Deduction;
  /** By slot, the colours still possible there. */
  readonly grid: readonly (readonly Colour[])[];
  /** The secrets that fit, once few remain. */
  readonly secrets: readonly Row[] | null;
}

const FEW_SECRETS = 12;
const ROW_COST = 1.5;
/** For a fact that the latest row has just proved: it shows what that row was good for. */
const FRESH_BONUS = 2;

export function hint(game: PublicGame, boards: BoardCache = new BoardCache()): Finding<Hint> {
  const { rows } = game;
  if (rows.length > EVIDENCE_LIMIT) return refuse({ code: 'too-many-rows', max: EVIDENCE_LIMIT });
  const opened = boards.spaceFor(game);
  if (!opened.ok) return opened;
  const space = opened.value;
  const fitting = space.fitting(rows);
  if (fitting.length === 0) return refuse({ code: 'no-secret-fits' });
  const isFew = fitting.length <= FEW_SECRETS;
  return ok({
    candidates: fitting.length,
    deduction: latestDeduction(space, rows) ?? variety(space),
    grid: spreadOf(space, fitting).slots.map(membersOf),
    secrets: isFew ? fitting.map((secret) => decodeRow(space.board, secret)) : null,
  });
}

/**
 * Goes through the game choosing a fact after each row, and prefers one that does not follow from
 * those before it. So every row brings something new, though nothing is remembered between calls.
 */
function latestDeduction(space: SecretSpace, rows: readonly ScoredRow[]): Deduction | undefined {
  if (rows.length === 0) return undefined;
  const evidence = new Evidence(space, rows);
  const said: Deduction[] = [];
  // The secrets that fit the rows so far, and those that fit the facts said so far.
  let [fitting, believed] = [space.all, space.all];
  const atStart = spreadOf(space, space.all);
  let [before, known] = [atStart, atStart];
  for (let played = 1; played <= rows.length; played++) {
    const left = space.fitting(rows.slice(played - 1, played), fitting);
    const now = left === fitting ? before : spreadOf(space, left);
    const facts = listFacts(space.board, rows.slice(0, played), now).filter(
      (fact) => !holdsFor(fact)(atStart),
    );
    const worth = (fact: Fact): number =>
      worthOf(fact) + (holdsFor(fact)(before) ? 0 : FRESH_BONUS);
    const bestOf = (isWanted: (fact: Fact) => boolean): Deduction | undefined =>
      evidence.choose(firstBits(played), facts.filter(isWanted), { worth, rowCost: ROW_COST });
    const deduction =
      bestOf((fact) => isNews(fact, known)) ??
      bestOf((fact) => !isAmong(said, fact)) ??
      bestOf((fact) => !isAmong(said.slice(-1), fact));
    if (deduction) {
      said.push(deduction);
      const narrowed = obeying(space, believed, deduction.fact);
      if (narrowed !== believed) [believed, known] = [narrowed, spreadOf(space, narrowed)];
    }
    [fitting, before] = [left, now];
  }
  return said.at(-1);
}

function isAmong(deductions: readonly Deduction[], fact: Fact): boolean {
  return deductions.some((deduction) => JSON.stringify(deduction.fact) === JSON.stringify(fact));
}

/** What the board's rules alone say, for when no row has proved anything yet. */
function variety(space: SecretSpace): Deduction {
  const { all, board } = space;
  const range = rangeOf(spreadOf(space, all), (mix) => countBits(mix.colours));
  const repeating = all.length - countSecrets({ ...board, repeats: 1 });
  const fact: Fact = { type: 'variety', ...range, repeating: repeating / all.length };
  return { fact, rows: [], usesEarlier: false };
}
