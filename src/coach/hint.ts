import type { ScoredRow } from '../rules/clue.ts';
import { ok, refuse } from '../rules/result.ts';
import type { Colour, Row } from '../rules/row.ts';
import { countBits, firstBits, membersOf } from './bits.ts';
import { chooseFact } from './facts/choose.ts';
import { Evidence, EVIDENCE_LIMIT, objectionsTo } from './facts/evidence.ts';
import { isNews, listFacts, rangeOf, worthOf } from './facts/list.ts';
import { holdsFor, obeying, spreadOf } from './facts/spread.ts';
import type { Deduction, Fact } from './facts/types.ts';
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
    deduction: latestDeduction(table, rows) ?? variety(table, fitting),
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
  const said = new Set<string>();
  let believed = table.all;
  let deduction: Deduction | undefined;
  let before = evidence.spreadAfter(0);
  for (let played = 1; played <= rows.length; played++) {
    if (deduction) believed = obeying(table, believed, deduction.fact);
    const [known, now] = [spreadOf(table, believed), evidence.spreadAfter(firstBits(played))];
    const facts = listFacts(table.board, rows.slice(0, played), now);
    const worth = (fact: Fact): number =>
      worthOf(fact) + (holdsFor(fact)(before) ? 0 : FRESH_BONUS);
    const bestOf = (choices: readonly Fact[]): Deduction | undefined =>
      chooseFact(evidence, firstBits(played), choices, { worth, rowCost: ROW_COST });
    deduction =
      bestOf(facts.filter((fact) => isNews(fact, known))) ??
      bestOf(facts.filter((fact) => worthOf(fact) >= 5 && !said.has(JSON.stringify(fact)))) ??
      bestOf(facts.filter((fact) => JSON.stringify(fact) !== JSON.stringify(deduction?.fact))) ??
      deduction;
    if (deduction) said.add(JSON.stringify(deduction.fact));
    before = now;
  }
  return deduction;
}

/** What the board's rules alone say, for when no row has proved anything yet. */
function variety(table: SecretTable, fitting: Int32Array): Deduction {
  const range = rangeOf({ slots: [], mixes: new Set(table.mixes) }, (mix) =>
    countBits(mix.colours),
  );
  const repeating = keepSecrets(
    fitting,
    (secret) => countBits(table.mixOf(secret).colours) < table.board.pegs,
  );
  const fact: Fact = { type: 'variety', ...range, repeating: repeating.length / fitting.length };
  return { fact, rows: [], usesEarlier: false };
}
