import type { JSX } from 'preact';
import { describeSize } from '../../language/phrases.ts';
import { paletteOf } from '../../rules/palette.ts';
import { href, replace } from '../app/router.ts';
import { t, voice } from '../app/voice.ts';
import { Board } from '../board/Board.tsx';
import { useKeys } from '../board/keys.ts';
import type { PlayedSolo } from '../storage/played.ts';
import { useRecord } from '../storage/useRecord.ts';
import { Loading, NotFound } from '../ui/Message.tsx';
import { Screen } from '../ui/Screen.tsx';
import { Verdict } from '../ui/Verdict.tsx';
import { storedGames } from './games.ts';
import { placeOf } from './places.ts';

export function ResultScreen({ id }: { readonly id: string }): JSX.Element {
  const found = useRecord(id, () =>
    storedGames().find(({ record, game }) => record.id === id && game.status !== 'playing'),
  );
  if (found === 'loading') return <Loading />;
  if (!found || !('game' in found)) return <NotFound text={t('app:notFound.record')} />;
  return <Result played={found} />;
}

function Result({ played: { game } }: { readonly played: PlayedSolo }): JSX.Element {
  const { board, rows } = game;
  const palette = paletteOf(board);
  const won = game.status === 'won';
  const playAgain = (): void => replace(`play/${placeOf(board)}`);
  useKeys({ enter: playAgain });
  const closest = Math.max(0, ...rows.map((row) => row.exact));
  const consolation =
    closest * 2 >= board.pegs
      ? t('app:result.close', { count: closest, pegs: board.pegs })
      : t('app:result.next');
  return (
    <Screen
      layout="board"
      title={t(`board.${board.id}`)}
      subtitle={describeSize(voice.value, board)}
      class="result"
      dock={
        <div class="button-row settles">
          <a class="button" href={href('')}>
            {t('app:home')}
          </a>
          <button class="button primary" onClick={playAgain}>
            {t('app:result.again')}
          </button>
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
      {rows.length > 0 && <Board pegs={board.pegs} palette={palette} rows={rows} class="compact" />}
    </Screen>
  );
}
