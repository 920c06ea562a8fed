import { RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import type { ReviewRow } from '../../../coach/review/types.ts';
import { describeGrade, describeReviewRow } from '../../../language/coach/review.ts';
import { describeClue } from '../../../language/phrases.ts';
import { type Board, countSecrets } from '../../../rules/board.ts';
import type { ScoredRow } from '../../../rules/clue.ts';
import { paletteOf } from '../../../rules/palette.ts';
import { CluePegs } from '../../board/pegs/CluePegs.tsx';
import { PegRow } from '../../board/pegs/Peg.tsx';
import { t, voice } from '../../platform/voice.ts';

/** One bar of the chart: the secrets before a row, and within it those after. Each halving is one step. */
function Narrowing({
  row,
  secrets,
}: {
  readonly row: ReviewRow;
  readonly secrets: number;
}): JSX.Element {
  const width = (count: number): string =>
    `${(100 * Math.log2(2 * count)) / Math.log2(2 * secrets)}%`;
  const counts = { before: row.before, after: row.after };
  return (
    <>
      <span class="narrowing" aria-hidden="true">
        <i style={{ width: width(row.before) }} />
        <i style={{ width: width(row.after) }} />
      </span>
      <small aria-hidden="true">{t('coachWeb:review.narrowing', counts)}</small>
      <span class="unseen">{t('coachWeb:review.narrowingSpoken', counts)}</span>
    </>
  );
}

interface ReviewRowsProps {
  readonly board: Board;
  readonly rows: readonly ScoredRow[];
  /** At a table, who played each row. */
  readonly players?: readonly string[];
  /** The rows that have been judged so far. */
  readonly judged: readonly ReviewRow[];
  /** The row whose details are open at first. */
  readonly featured?: number;
  readonly onRetry: (row: number) => void;
}

export function ReviewRows({
  board,
  rows,
  players,
  judged,
  featured,
  onRetry,
}: ReviewRowsProps): JSX.Element {
  const palette = paletteOf(board);
  const secrets = countSecrets(board);
  return (
    <ol class="review-rows" style={{ '--pegs': board.pegs }} aria-label={t('app:board.rows')}>
      {rows.map((played, index) => {
        const row = judged[index];
        return (
          <li key={index}>
            <details open={index === featured} class={row?.grade}>
              <summary>
                <span class="row-number" data-number={index + 1} />
                <PegRow palette={palette} row={played.guess} />
                <CluePegs pegs={board.pegs} clue={played} />
                <span class="unseen">{describeClue(voice.value, played)}</span>
                <span class="judgement">
                  {players && <bdi>{players[index]}</bdi>}
                  <strong>{row ? describeGrade(voice.value, row.grade) : '…'}</strong>
                  {row && <Narrowing row={row} secrets={secrets} />}
                </span>
              </summary>
              {row && (
                <div class="review-detail">
                  <p>{describeReviewRow(voice.value, palette, row).join(' ')}</p>
                  {row.better && (
                    <p class="better">
                      <strong>{t('coach:review.better')}</strong>
                      <PegRow palette={palette} row={row.better} />
                    </p>
                  )}
                  <button class="button small" onClick={() => onRetry(index)}>
                    <RotateCcw size={15} />
                    {t('coachWeb:review.retry')}
                  </button>
                </div>
              )}
            </details>
          </li>
        );
      })}
    </ol>
  );
}
