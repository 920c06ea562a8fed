import type { JSX } from 'preact';
import type { ReviewRow } from '../../../coach/review/types.ts';
import type { PublicGame } from '../../../coach/types.ts';
import { describeGrade } from '../../../language/coach/review.ts';
import { describeClue } from '../../../language/phrases.ts';
import { paletteOf } from '../../../rules/palette.ts';
import { CluePegs } from '../../board/pegs/CluePegs.tsx';
import { PegRow } from '../../board/pegs/Peg.tsx';
import { href } from '../../platform/router.ts';
import { t, voice } from '../../platform/voice.ts';
import { reviewAddress } from './reviewed.ts';

interface GradedRowsProps {
  readonly id: string;
  readonly game: PublicGame;
  /** The rows that have been judged so far. Absent where there is no review. */
  readonly judged?: readonly ReviewRow[];
}

/** A game's rows, each with its grade and a way to the reasons. */
export function GradedRows({ id, game: { board, rows }, judged }: GradedRowsProps): JSX.Element {
  const Line = judged ? 'a' : 'div';
  return (
    <ol class="card graded-rows" style={{ '--pegs': board.pegs }} aria-label={t('app:board.rows')}>
      {rows.map((played, index) => {
        const grade = judged?.[index]?.grade;
        return (
          <li key={index} class="played">
            <Line href={judged && href(reviewAddress(id, 1, index))}>
              <span class="row-number" data-number={index + 1} />
              <PegRow palette={paletteOf(board)} row={played.guess} />
              <CluePegs pegs={board.pegs} clue={played} />
              <span class="unseen">{describeClue(voice.value, played)}</span>
              {judged && (
                <strong class={`grade ${grade ?? ''}`}>
                  {grade ? describeGrade(voice.value, grade) : '…'}
                </strong>
              )}
            </Line>
          </li>
        );
      })}
    </ol>
  );
}
