import type { Clues, Step } from '../../coach/reasoning/types.ts';
import { numbered } from '../../language/coach/reasoning/clauses.ts';
import { plainText } from '../../language/coach/reasoning/sentence.ts';
import { techniqueName, walkThrough } from '../../language/coach/reasoning/steps.ts';
import { listOf } from '../../language/phrases.ts';
import type { Output } from '../frame/context.ts';
import type { Pen } from './pegs.ts';
import { drawProse } from './prose.ts';

const INDENT = '     ';

/** A step of reasoning under its number and technique. A supposition's inner steps are set in. */
export function drawStep(
  pen: Pen,
  screen: Output,
  clues: Clues,
  step: Step,
  index: number,
): string[] {
  const { voice, paint, palette } = pen;
  const steps = listOf(voice, numbered(step.uses));
  const uses =
    step.uses.length > 0 && voice.t('reasoning:explain.uses', { steps, count: step.uses.length });
  const name = paint.bold(techniqueName(voice, step.technique));
  return [
    `${String(index + 1).padStart(3)}. ${name}${uses ? paint.dim(` (${uses})`) : ''}`,
    ...walkThrough({ ...clues, voice, palette }, step).flatMap(({ sentences, isSupposing }, part) =>
      drawProse(screen, [plainText(sentences)], isSupposing && part > 0 ? `${INDENT}- ` : INDENT),
    ),
  ];
}
