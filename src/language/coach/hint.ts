import type { BestRow } from '../../coach/best-row.ts';
import type { Question } from '../../coach/hint.ts';
import type { Voice } from '../voice.ts';
import { aboutColours, slotList } from './reasoning/clauses.ts';
import { type Scene, type Sentence, toSentence } from './reasoning/sentence.ts';

/** "84 codes still fit." */
export function describeCandidates(
  { t }: Voice,
  { candidates }: { readonly candidates: number },
): string {
  if (candidates === 0) return t('coach:fit.none');
  return candidates === 1 ? t('coach:fit.single') : t('coach:fit.many', { candidates });
}

/** What the next row should find out. It needs the `reasoning` part too. */
export function describeQuestion(scene: Scene, question: Question): Sentence {
  const values =
    question.about === 'slots'
      ? { slots: slotList(scene, question.slots), count: question.slots.length }
      : aboutColours(scene, question.colours);
  const isStart = scene.rows.length === 0;
  const draft = isStart
    ? scene.voice.t('reasoning:question.start')
    : scene.voice.t(`reasoning:question.${question.about}`, values);
  return toSentence(scene, draft, true);
}

/** What the best row offers, a sentence each. The row itself is left to be drawn. */
export function describeBestRow({ t }: Voice, best: BestRow): string[] {
  const { candidates, merit, parts } = best;
  if (candidates === 1) return [t('coach:best.certain')];
  const chance = t('coach:best.chance', { candidates });
  if (best.isLastRow) return [chance, t('coach:best.lastRow')];
  const leaves = t('coach:best.leaves', { count: best.worst });
  const standing = t(best.proved ? 'coach:best.proved' : 'coach:best.estimate');
  if (!merit) return [chance, leaves, standing];
  const rival = merit.type === 'mean' ? 0 : merit.rival;
  const reason = t(`coach:best.${merit.type}`, { parts, rival, candidates });
  return [t('coach:best.cannotWin'), leaves, reason, standing];
}
