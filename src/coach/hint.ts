import type { ScoredRow } from '../rules/clue.ts';
import { ok, refuse } from '../rules/result.ts';
import type { Colour, Row } from '../rules/row.ts';
import { countBits, firstBits, membersOf } from './bits.ts';
import { chooseFact, Evidence, EVIDENCE_LIMIT, objectionsTo } from './facts/evidence.ts';
import { isNews, listFacts, rangeOf, worthOf } from './facts/list.ts';
import { holdsFor, obeying, spreadOf, type Deduction, type Fact } from './facts/fact.ts';
import { keepSecrets, openTable, type SecretTable } from './secrets.ts';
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

export function hint(game: PublicGame): Finding<Hint> {
  const { rows } = game;
  if (rows.length > EVIDENCE_LIMIT) return refuse({ code: 'too-many-rows', max: EVIDENCE_LIMIT });
  const opened = openTable(game);
  if (!opened.ok) return opened;
  const table = opened.value;
  const fitting = table.fitting(rows);
  if (fitting.length === 0) return refuse({ code: 'no-secret-fits' });
  const isFew = fitting.length <= FEW_SECRETS;
  return ok({
    candidates: fitting.length,
    deduction: latestDeduction(table, rows) ?? variety(table),
    grid: spreadOf(table, fitting).slots.map(membersOf),
    secrets: isFew ? Array.from(fitting, (secret) => table.rowOf(secret)) : null,
  });
}

/**
 * Goes through the game choosing a fact after each row, and prefers one that does not follow from
 * those before it. So every row brings something new, though nothing is remembered between calls.
 */
function latestDeduction(table: SecretTable, rows: readonly ScoredRow[]): Deduction | undefined {
  if (rows.length === 0) return undefined;
  const evidence = new Evidence(table, objectionsTo(table, rows));
  const said: Deduction[] = [];
  let believed = table.byMix;
  let before = evidence.spreadAfter(0);
  for (let played = 1; played <= rows.length; played++) {
    const now = evidence.spreadAfter(firstBits(played));
    const facts = listFacts(table.board, rows.slice(0, played), now);
    const worth = (fact: Fact): number =>
      worthOf(fact) + (holdsFor(fact)(before) ? 0 : FRESH_BONUS);
    const bestOf = (isWanted: (fact: Fact) => boolean): Deduction | undefined =>
      chooseFact(evidence, firstBits(played), facts.filter(isWanted), { worth, rowCost: ROW_COST });
    const known = spreadOf(table, believed);
    const deduction =
      bestOf((fact) => isNews(fact, known)) ??
      bestOf((fact) => !isAmong(said, fact)) ??
      bestOf((fact) => !isAmong(said.slice(-1), fact));
    if (deduction) {
      said.push(deduction);
      believed = obeying(table, believed, deduction.fact);
    }
    before = now;
  }
  return said.at(-1);
}

function isAmong(deductions: readonly Deduction[], fact: Fact): boolean {
  return deductions.some((deduction) => JSON.stringify(deduction.fact) === JSON.stringify(fact));
}

/** What the board's rules alone say, for when no row has proved anything yet. */
function variety(table: SecretTable): Deduction {
  const { all, board } = table;
  const range = rangeOf(spreadOf(table, table.byMix), (mix) => countBits(mix.colours));
  const repeating = keepSecrets(
    all,
    (secret) => countBits(table.mixOf(secret).colours) < board.pegs,
  );
  const fact: Fact = { type: 'variety', ...range, repeating: repeating.length / all.length };
  return { fact, rows: [], usesEarlier: false };
}
