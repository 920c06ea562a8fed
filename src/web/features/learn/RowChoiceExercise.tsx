import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { paletteOf } from '../../../rules/palette.ts';
import { largestPart, SplitChart } from '../../board/coach/SplitChart.tsx';
import { PegRow } from '../../board/pegs/Peg.tsx';
import { Board } from '../../board/rows/Board.tsx';
import { useJob } from '../../platform/jobs.ts';
import { t } from '../../platform/voice.ts';
import { useEnter, useKeys } from '../../ui/keys.ts';
import { Screen } from '../../ui/Screen.tsx';
import { Working } from '../../ui/Working.tsx';
import type { ExerciseProps } from './exercise.ts';

/** Which of three rows tells the most? Then how each would have split the codes. */
export function RowChoiceExercise({
  frame,
  progress,
  seed,
  idea,
  onAnswer,
  onNext,
}: ExerciseProps): JSX.Element {
  const { output: drill, failure } = useJob('makeRowChoice', { seed });
  const [picked, setPicked] = useState<number | null>(null);
  const isAsking = idea === undefined && picked === null;
  const choose = (choice: number): void => {
    setPicked(choice);
    onAnswer(choice === drill?.answer);
  };
  useKeys(
    isAsking && drill
      ? Object.fromEntries(drill.choices.map((_, at) => [at + 1, () => choose(at)]))
      : {},
  );
  useEnter(() => !isAsking && onNext());
  if (!drill)
    return (
      <Screen {...frame} layout="board">
        {progress}
        <Working failure={failure} />
      </Screen>
    );

  const { board, rows, choices, answer } = drill;
  const palette = paletteOf(board);
  const scale = largestPart(choices.flatMap(({ parts }) => parts));
  const rival = picked === null || picked === answer ? Number(answer === 0) : picked;
  const dock = isAsking ? (
    <>
      <h2 class="question">{t('learn:ask.telling')}</h2>
      {choices.map(({ guess }, at) => (
        <button key={guess} class="button" onClick={() => choose(at)}>
          <PegRow palette={palette} row={guess} />
        </button>
      ))}
    </>
  ) : (
    <button class="button primary" onClick={onNext}>
      {t(idea ? 'learn:yourTurn' : 'learn:next')}
    </button>
  );

  return (
    <Screen {...frame} layout="board" dock={dock}>
      {progress}
      <Board pegs={board.pegs} palette={palette} rows={rows} hasLid />
      {!isAsking && (
        <div class="stack compared">
          <p>
            <strong>{idea ?? t(picked === answer ? 'learn:right' : 'learn:tellsLess')}</strong>
          </p>
          {[answer, rival].map(
            (at) =>
              choices[at] && (
                <SplitChart
                  key={at}
                  title={t(
                    at === answer
                      ? 'learn:tellsMost'
                      : at === picked
                        ? 'learn:yourPick'
                        : 'learn:tellsLittle',
                  )}
                  {...choices[at]}
                  {...{ palette, scale }}
                />
              ),
          )}
        </div>
      )}
    </Screen>
  );
}
