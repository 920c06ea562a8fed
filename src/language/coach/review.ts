import type { Grade, Review, ReviewRow, Slip } from '../../coach/review/types.ts';
import type { Palette } from '../../rules/palette.ts';
import type { Voice } from '../voice.ts';
import { reasonRuledOut } from './hint.ts';
import { formatDecimal, formatRows } from './words.ts';

/** Luck under this many rows is not worth a sentence. */
const NOTABLE_LUCK = 0.25;
/** A smaller cost would be shown as 0.00. */
const VISIBLE_COST = 0.005;

/** "Best", "Wasteful" */
export function describeGrade({ t }: Voice, grade: Grade): string {
  return t(`coach:grade.${grade}`);
}

function describeChance(voice: Voice, palette: Palette, row: ReviewRow): string {
  const { t } = voice;
  const candidates = row.before;
  if (row.ruledOut) {
    return t('coach:ruledOut.then', { reason: reasonRuledOut(voice, palette, row.ruledOut) });
  }
  if (row.grade !== 'solved') return t('coach:review.possible', { candidates });
  return candidates === 1 ? t('coach:review.deduced') : t('coach:review.hit', { candidates });
}

function describeChoice(voice: Voice, row: ReviewRow): string[] {
  const { t } = voice;
  if (row.before === 1) return row.possible ? [] : [t('coach:review.missed')];
  if (row.isLastRow) return [t(row.possible ? 'coach:review.lastChance' : 'coach:review.lastLost')];
  const splits = { count: row.worst, candidates: row.before };
  const remarks = [
    ...(row.grade === 'clever' ? [t('coach:review.clever', splits)] : []),
    ...(row.worst === row.before ? [t('coach:review.nothing')] : []),
  ];
  if (row.information) {
    const bits = (value: number): string => formatDecimal(voice, value);
    const { gained, expected, most } = row.information;
    const figures = { gained: bits(gained), expected: bits(expected), most: bits(most) };
    return [...remarks, t('coach:review.information', figures)];
  }
  if (row.cost >= VISIBLE_COST) {
    return [
      ...remarks,
      t('coach:review.cost', { cost: formatRows(voice, row.cost, row.estimate) }),
    ];
  }
  if (row.estimate) return [...remarks, t('coach:review.noCostEstimate')];
  return [...remarks, t(row.cost < 1e-9 ? 'coach:review.noCost' : 'coach:review.tinyCost')];
}

/** What there is to say of a row, a sentence each. Its `better` row is left to be drawn. */
export function describeReviewRow(voice: Voice, palette: Palette, row: ReviewRow): string[] {
  const sentences = [describeChance(voice, palette, row), ...describeChoice(voice, row)];
  if (row.mode === 'table' || row.isLastRow || Math.abs(row.luck) < NOTABLE_LUCK) return sentences;
  const luck = formatRows(voice, Math.abs(row.luck), row.luckEstimate);
  const key = row.luck < 0 ? 'coach:review.lucky' : 'coach:review.unlucky';
  return [...sentences, voice.t(key, { luck })];
}

function describeSlip(voice: Voice, slip: Slip): string {
  const { t } = voice;
  switch (slip.type) {
    case 'costliest':
      return t('coach:slip.costliest', {
        row: slip.row + 1,
        cost: formatRows(voice, slip.cost, slip.estimate),
      });
    case 'ran-out':
    case 'gave-up':
      return t(`coach:slip.${slip.type}`, { count: slip.left });
    default:
      return t(`coach:slip.${slip.type}`, { row: slip.row + 1 });
  }
}

export interface Figure {
  readonly label: string;
  readonly value: string;
}

/** Par, choices and, in a won game, luck. Luck takes up the rounding, so the three add up as shown. */
export function describeFigures(voice: Voice, review: Review): Figure[] {
  const round = (value: number): number => Math.round(value * 100) / 100;
  const [par, choices] = [round(review.par), round(review.choices)];
  const figure = (name: 'par' | 'choices' | 'luck', value: number): Figure => ({
    label: voice.t(`coach:figure.${name}`),
    value: (review.estimate ? '≈' : '') + formatDecimal(voice, value, name !== 'par'),
  });
  const luck = review.luck === null ? [] : [figure('luck', review.rows.length - par - choices)];
  return [figure('par', par), figure('choices', choices), ...luck];
}

/** The whole game in a few sentences: what its figures mean, or where it slipped. */
export function describeReview(voice: Voice, review: Review): string[] {
  const { t } = voice;
  const slip = review.slip ? [describeSlip(voice, review.slip)] : [];
  if (review.mode === 'table') return [...slip, t('coach:headline.table')];
  return [
    ...slip,
    t(review.status === 'won' ? 'coach:headline.won' : 'coach:headline.open'),
    ...(review.estimate ? [t('coach:headline.estimate')] : []),
  ];
}
