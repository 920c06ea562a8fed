import { CalendarDays } from 'lucide-preact';
import type { JSX } from 'preact';
import { describeSize } from '../../../language/phrases.ts';
import { paletteOf } from '../../../rules/palette.ts';
import { checkSolvable } from '../../../solver/checks.ts';
import { Verdict } from '../../board/pegs/Verdict.tsx';
import { Board } from '../../board/rows/Board.tsx';
import { kindOf, titleOf } from '../../games/kinds.ts';
import { PlayAgain } from '../../games/PlayAgain.tsx';
import type { PlayedSolo } from '../../games/played.ts';
import { resultText } from '../../games/result-text.ts';
import { storedGames } from '../../games/solo.ts';
import { useRecord } from '../../games/useRecord.ts';
import { href } from '../../platform/router.ts';
import { t, voice } from '../../platform/voice.ts';
import { Loading, NotFound } from '../../ui/Message.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { ShareButton } from '../../ui/ShareButton.tsx';

export function ResultScreen({ id }: { readonly id: string }): JSX.Element {
  const found = useRecord(id, () =>
    storedGames().find(({ record, game }) => record.id === id && game.status !== 'playing'),
  );
  if (found === 'loading') return <Loading />;
  if (!found || !('game' in found)) return <NotFound text={t('app:notFound.record')} />;
  return <Result played={found} />;
}

function Result({ played }: { readonly played: PlayedSolo }): JSX.Element {
  const { game } = played;
  const { board, rows } = game;
  const palette = paletteOf(board);
  const won = game.status === 'won';
  const closest = Math.max(0, ...rows.map((row) => row.exact));
  const consolation =
    closest * 2 >= board.pegs
      ? t('app:result.close', { count: closest, pegs: board.pegs })
      : t('app:result.next');
  return (
    <Screen
      layout="board"
      title={titleOf(played)}
      subtitle={describeSize(voice.value, board)}
      class="result"
      dock={
        <div class="button-row">
          {rows.length > 0 && checkSolvable(board).ok && (
            <a class="button" href={href(`review/${played.record.id}`)}>
              {t('app:result.review')}
            </a>
          )}
          <PlayAgain played={played} />
        </div>
      }
    >
      <Verdict
        headline={t(won ? 'app:result.won' : 'app:result.lost')}
        lead={won ? undefined : t('app:result.secretWas')}
        palette={palette}
        secret={game.secret}
        remark={won ? t('solvedIn', { count: rows.length }) : consolation}
        celebrate={won}
      />
      <div class="result-extras">
        {rows.length > 0 && <ShareButton text={resultText(played)} label={t('app:result.share')} />}
        {kindOf(played).type === 'daily' && (
          <a class="button" href={href('daily')}>
            <CalendarDays size={18} />
            {t('app:daily.past')}
          </a>
        )}
      </div>
      {rows.length > 0 && <Board pegs={board.pegs} palette={palette} rows={rows} class="compact" />}
    </Screen>
  );
}
