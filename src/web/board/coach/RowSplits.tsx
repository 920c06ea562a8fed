import type { JSX } from 'preact';
import type { ReviewRow } from '../../../coach/review/types.ts';
import type { PublicGame } from '../../../coach/types.ts';
import { describeBetter, describeReviewRow } from '../../../language/coach/review.ts';
import { paletteOf } from '../../../rules/palette.ts';
import { t, voice } from '../../platform/voice.ts';
import { Sentences } from './Sentences.tsx';
import { largestPart, SplitChart } from './SplitChart.tsx';

interface RowSplitsProps {
  readonly game: PublicGame;
  readonly row: ReviewRow;
  /** Who played it, if not the reader. */
  readonly player?: string;
}

/** How a reviewed row split the codes, beside a better row if there was one. */
export function RowSplits({ game: { board, rows }, row, player }: RowSplitsProps): JSX.Element {
  const palette = paletteOf(board);
  const scale = largestPart([...row.parts, ...row.betterParts]);
  const scene = { voice: voice.value, palette, board, rows: rows.slice(0, row.row) };
  return (
    <>
      <SplitChart
        title={player ?? t('coachWeb:review.played')}
        {...{ palette, scale }}
        guess={row.guess}
        parts={row.parts}
        clue={row}
      >
        <Sentences palette={palette} sentences={describeReviewRow(scene, row)} />
      </SplitChart>
      {row.better && (
        <SplitChart
          title={t('coach:review.better')}
          {...{ palette, scale }}
          guess={row.better}
          parts={row.betterParts}
        >
          <p>{describeBetter(voice.value, row)}</p>
        </SplitChart>
      )}
    </>
  );
}
