import type { ScoredRow } from '../../rules/clue.ts';
import { bitsOf, firstBits } from '../bits.ts';
import { chooseFact, type Taste } from '../facts/choose.ts';
import { Evidence } from '../facts/evidence.ts';
import { isNews, listFacts, worthOf } from '../facts/list.ts';
import { obeying } from '../facts/spread.ts';
import type { Deduction } from '../facts/types.ts';
import type { SecretTable } from '../secrets.ts';

/** Earlier steps can be built on, so a small step is worth more here than in a game. */
const TASTE: Taste = { worth: worthOf, rowCost: 3 };

/** A way to the only secret that fits, each step from the steps before it and a few rows. */
export function* reasonOut(
  table: SecretTable,
  rows: readonly ScoredRow[],
  objections: Int32Array,
): Generator<Deduction, void> {
  const everyRow = firstBits(rows.length);
  const unaided = new Evidence(table, objections);
  const facts = listFacts(table.board, rows, unaided.spreadAfter(everyRow));
  let [believed, evidence] = [table.byMix, unaided];
  for (;;) {
    const known = evidence.spreadAfter(0);
    const news = facts.filter((fact) => isNews(fact, known));
    const step = chooseFact(evidence, everyRow, news, TASTE);
    if (!step) return;
    yield { ...step, usesEarlier: !unaided.proves(bitsOf(step.rows), step.fact) };
    believed = obeying(table, believed, step.fact);
    evidence = new Evidence(table, objections, believed);
  }
}
