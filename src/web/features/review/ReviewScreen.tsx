import './review.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Review, ReviewInput } from '../../../coach/review/types.ts';
import { describeFigures, describeReview } from '../../../language/coach/review.ts';
import { paletteOf } from '../../../rules/palette.ts';
import type { Row } from '../../../rules/row.ts';
import { markStandIns, seatView } from '../../../rules/table/view.ts';
import { Found } from '../../board/coach/Found.tsx';
import { PegRow } from '../../board/pegs/Peg.tsx';
import { describePlayer, nameOf } from '../../board/table/names.ts';
import { titleOf } from '../../games/kinds.ts';
import { localMatch } from '../../games/local-match.ts';
import { PlayAgain } from '../../games/PlayAgain.tsx';
import { resultText } from '../../games/result-text.ts';
import { useRecord } from '../../games/useRecord.ts';
import { useJob } from '../../platform/jobs.ts';
import { t, voice } from '../../platform/voice.ts';
import { Figures } from '../../ui/Figures.tsx';
import { Loading, NotFound } from '../../ui/Message.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { ShareButton } from '../../ui/ShareButton.tsx';
import { practise } from './practice.ts';
import { ReviewRows } from './ReviewRows.tsx';

/** The row with the most to learn from: where the game slipped, else the costliest. */
function featuredRow({ slip, rows }: Review): number {
  if (slip && 'row' in slip) return slip.row;
  const most = Math.max(...rows.map((row) => row.cost));
  return rows.findIndex((row) => row.cost === most);
}

interface ReviewedProps {
  readonly input: ReviewInput;
  readonly secret: Row;
  readonly name: string;
  readonly players?: readonly string[];
  readonly dock?: ComponentChildren;
}

function Reviewed({ input, secret, name, players, dock }: ReviewedProps): JSX.Element {
  const { board, rows } = input;
  const palette = paletteOf(board);
  const work = useJob('review', input);
  const review = work.output?.ok ? work.output.value : undefined;
  const isWon = rows.at(-1)?.guess === secret;
  return (
    <Screen
      title={t('app:result.review')}
      subtitle={`${name} · ${isWon ? t('solvedIn', { count: rows.length }) : t('coachWeb:review.unsolved')}`}
      dock={dock}
    >
      <div class="review-headline" aria-live="polite">
        <Found work={work} palette={palette}>
          {(found) => (
            <>
              {found.mode === 'solo' && <Figures figures={describeFigures(voice.value, found)} />}
              <p class="muted">{describeReview(voice.value, found).join(' ')}</p>
            </>
          )}
        </Found>
      </div>
      {!isWon && (
        <p class="better">
          {t('app:result.secretWas')} <PegRow palette={palette} row={secret} />
        </p>
      )}
      {work.output?.ok !== false && rows.length > 0 && (
        <>
          <ReviewRows
            board={board}
            rows={rows}
            players={players}
            judged={review?.rows ?? work.progress}
            featured={review && featuredRow(review)}
            onRetry={(row) => practise({ board, rows: rows.slice(0, row) }, secret)}
          />
          <p class="muted">{t('coachWeb:review.key')}</p>
        </>
      )}
    </Screen>
  );
}

/** A finished solo game, or a finished round of a match, counted from 1. */
export function ReviewScreen({
  id,
  round = '1',
}: {
  readonly id: string;
  readonly round?: string;
}): JSX.Element {
  const found = useRecord(
    id,
    () => [localMatch.current.peek()].find((match) => match?.record.id === id) ?? undefined,
  );
  if (found === 'loading') return <Loading />;
  if (!found) return <NotFound text={t('app:notFound.record')} />;
  if ('game' in found) {
    const { board, rows, gaveUp, secret } = found.game;
    const input = { mode: 'solo', board, rows, gaveUp } as const;
    return (
      <Reviewed
        input={input}
        secret={secret}
        name={titleOf(found)}
        dock={
          <div class="button-row">
            {rows.length > 0 && (
              <ShareButton text={resultText(found)} label={t('app:result.share')} />
            )}
            <PlayAgain played={found} />
          </div>
        }
      />
    );
  }
  // A watcher sees the secret only of a round that is over, so one in play gets no review.
  const view = markStandIns(seatView(found.match, null), found.record);
  const { rows = [], secret } = view.rounds[Number(round) - 1] ?? {};
  if (secret === undefined) return <NotFound />;
  return (
    <Reviewed
      input={{ mode: 'table', board: view.board, rows }}
      secret={secret}
      name={t('round', { round })}
      players={rows.map((row) => describePlayer(nameOf(view, row.seat), row))}
    />
  );
}
