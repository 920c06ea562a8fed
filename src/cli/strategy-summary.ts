import { describeRepeats, describeSize } from '../language/phrases.ts';
import type { Board } from '../rules/board.ts';
import type { Method, StrategySummary } from '../solver/types.ts';
import { drawColumns } from './drawing/columns.ts';
import type { Context } from './frame/context.ts';

const BAR_WIDTH = 40;

/** A strategy's figures and its histogram, as lines for people. */
export function drawSummary(
  { voice, out: { paint } }: Context,
  board: Board,
  method: Method,
  { secrets, total, worst, histogram }: StrategySummary,
): string[] {
  const { t, language } = voice;
  const figure = (value: number, digits = 0): string =>
    value.toLocaleString(language, { minimumFractionDigits: digits });
  const most = Math.max(...Object.values(histogram));
  const bars = Array.from({ length: worst }, (_, index) => {
    const count = histogram[index + 1] ?? 0;
    const bar = '█'.repeat(Math.ceil((count / most) * BAR_WIDTH));
    return [figure(index + 1), figure(count), paint.cyan(bar)];
  });
  const title = [t(`board.${board.id}`), describeSize(voice, board), describeRepeats(voice, board)];
  return [
    paint.bold(title.join(' · ')),
    '',
    ...drawColumns([
      [t('strategy:summary.method'), method],
      [t('strategy:summary.secrets'), figure(secrets)],
      [t('strategy:summary.total'), figure(total)],
      [t('strategy:summary.mean'), figure(total / secrets, 4)],
      [t('strategy:summary.worst'), t('rows', { count: worst })],
    ]),
    '',
    ...drawColumns(
      [[t('strategy:summary.rows'), t('strategy:summary.secrets')], ...bars],
      ['right', 'right'],
    ),
  ];
}
