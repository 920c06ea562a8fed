import type { Review, ReviewRow } from '../../coach/review/types.ts';
import type { PublicGame } from '../../coach/types.ts';
import { plainText } from '../../language/coach/reasoning/sentence.ts';
import {
  describeBetter,
  describeFigures,
  describeGrade,
  describeReview,
  describeReviewRow,
  describeRowFigures,
  describeVerdict,
} from '../../language/coach/review.ts';
import { formatPercent } from '../../language/phrases.ts';
import { type Board, countSecrets } from '../../rules/board.ts';
import type { Output } from '../frame/context.ts';
import { drawRow, drawScoredRow, type Pen } from './pegs.ts';
import { drawProse } from './prose.ts';

const INDENT = '     ';
const BAR_WIDTH = 20;

const GRADE_INKS = {
  solved: 'green',
  best: 'green',
  clever: 'green',
  good: 'green',
  fair: 'reset',
  weak: 'yellow',
  wasteful: 'yellow',
} as const;

/** `███▒▒▒····`: what is left, what this row removed, and the rest; in logarithms, as clues divide. */
function drawBar({ paint }: Pen, board: Board, { before, after }: ReviewRow): string {
  const cells = (secrets: number): number =>
    Math.ceil((BAR_WIDTH * Math.log(secrets)) / Math.log(countSecrets(board)) - 1e-9);
  const [left, had] = [cells(after), cells(before)];
  return '█'.repeat(left) + paint.dim('▒'.repeat(had - left) + '·'.repeat(BAR_WIDTH - had));
}

export function drawReviewRow(
  pen: Pen,
  screen: Output,
  { board, rows }: PublicGame,
  row: ReviewRow,
  player?: string,
): string[] {
  const { voice, paint, palette } = pen;
  const grade = paint[GRADE_INKS[row.grade]](paint.bold(describeGrade(voice, row.grade)));
  const counts = [row.before, row.after].map((count) => count.toLocaleString(voice.language));
  const better = row.better === null ? [] : [drawRow(pen, row.better)];
  return [
    [drawScoredRow(pen, row, row.row), ...(player === undefined ? [] : [player])].join('  '),
    `${INDENT}${drawBar(pen, board, row)}  ${counts.join(' → ')}  ${grade}`,
    ...drawProse(
      screen,
      [
        plainText(describeReviewRow({ voice, palette, board, rows }, row)),
        ...describeRowFigures(voice, row),
      ],
      INDENT,
    ),
    ...better.map((guess) => `${INDENT}${voice.t('coach:review.better')}  ${guess}`),
    ...(row.better === null ? [] : drawProse(screen, [describeBetter(voice, row)], INDENT)),
    '',
  ];
}

/** How the game ended and, for a solo game, its par, choices and luck. */
export function drawHeadline({ voice, paint }: Pen, screen: Output, review: Review): string[] {
  const ending =
    review.status === 'won'
      ? voice.t('solvedIn', { count: review.rows.length })
      : voice.t(`coachCli:review.${review.status}`);
  const isSolo = review.mode === 'solo';
  const figures = isSolo ? describeFigures(voice, review) : [];
  const accuracy = `${voice.t('coach:figure.accuracy')} ${formatPercent(voice, review.accuracy)}`;
  return [
    ...(isSolo && review.rows.length > 0 ? [`${describeVerdict(voice, review)} ${accuracy}`] : []),
    [paint.bold(ending), ...figures.map(({ label, value }) => `${label} ${value}`)].join(' · '),
    ...drawProse(screen, describeReview(voice, review)),
  ];
}
