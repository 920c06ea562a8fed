import { type Knowledge, solutionOf, withNotes } from './knowledge.ts';
import { CLASH, type Look } from './look.ts';
import { effortOf, link, stepsFrom, worthOf } from './step.ts';
import { shortestSupposition } from './suppose.ts';
import { type Survey, surveyOf } from './survey.ts';
import type { Chain, Clues, Next, Step } from './types.ts';

/** The looks that the search for one supposition may take, and all those of a chain together. */
export const STEP_BUDGET = 3_000_000;
const CHAIN_BUDGET = 20 * STEP_BUDGET;

export interface Limits {
  /** The hardest kind of step to try: a puzzle's grade needs no more than its own. */
  readonly upTo?: 'one-row' | 'two-rows' | 'suppose';
  /** In looks. */
  readonly budget?: number;
}

/** The steps that some looks show, the easiest and most telling first. A clash hides the rest. */
function stepsShown(survey: Survey, looks: readonly Look[], known: Knowledge): Step[] {
  const sights = looks.map((look) => ({ look, sight: look.see(known) }));
  const clashes = sights.some(({ sight }) => sight === CLASH);
  return sights
    .filter(({ sight }) => (clashes ? sight === CLASH : sight.length > 0))
    .flatMap(({ look, sight }) =>
      stepsFrom(survey.blank, { look, known, notes: sight === CLASH ? [] : sight }),
    )
    .map((step) => ({ step, rank: effortOf(step) - Math.log2(0.01 + worthOf(known, step.notes)) }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ step }) => step);
}

function nextAt(
  survey: Survey,
  known: Knowledge,
  upTo: Limits['upTo'],
  work: { left: number },
): Next {
  const [simple] = stepsShown(survey, survey.simple, known);
  if (solutionOf(known) !== null && !simple?.clash) return { step: null, halt: 'solved' };
  if (simple) return { step: simple };
  if (upTo === 'one-row') return { step: null, halt: 'stuck' };
  const [paired] = stepsShown(survey, survey.paired(), known);
  if (paired) return { step: paired };
  if (upTo === 'two-rows') return { step: null, halt: 'stuck' };
  const allowed = Math.min(work.left, STEP_BUDGET);
  const budget = { left: allowed };
  const step = shortestSupposition(survey, known, budget);
  work.left -= allowed - budget.left;
  return step ? { step } : { step, halt: budget.left > 0 ? 'stuck' : 'budget' };
}

/** The simplest step from what is known: notes and one row, then two rows, then supposing. */
export function nextStep(clues: Clues, known: Knowledge, limits: Limits = {}): Next {
  return nextAt(surveyOf(clues), known, limits.upTo, { left: limits.budget ?? STEP_BUDGET });
}

/** Steps from nothing known, until they end or `isEnough`. */
export function chainAt(
  survey: Survey,
  limits: Limits,
  isEnough: (known: Knowledge, last?: Step) => boolean = () => false,
): Chain {
  const work = { left: limits.budget ?? CHAIN_BUDGET };
  const steps: Step[] = [];
  let known = survey.blank;
  const finish = (end: Chain['end']): Chain => {
    const solution = end === 'solved' ? solutionOf(known) : null;
    return { steps: link(survey.blank, steps), end, known, solution };
  };
  while (!isEnough(known, steps.at(-1))) {
    const next = nextAt(survey, known, limits.upTo, work);
    if (!next.step) return finish(next.halt);
    steps.push(next.step);
    if (next.step.clash) return finish('clash');
    known = withNotes(known, next.step.notes);
  }
  return finish('stuck');
}

/** Every step that the techniques find, each the simplest at its turn. */
export function chainOf(clues: Clues, limits: Limits = {}): Chain {
  return chainAt(surveyOf(clues), limits);
}
