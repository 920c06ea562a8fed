import type { JSX } from 'preact';
import { isTableBoardId } from '../../rules/board.ts';
import { replace } from '../app/router.ts';
import { t } from '../app/voice.ts';
import { useEnter } from '../board/keys.ts';
import type { PlayedSolo } from '../storage/played.ts';
import { placeOf } from './places.ts';

/** A new game on the same board, with a random secret. */
export function PlayAgain({ played }: { readonly played: PlayedSolo }): JSX.Element {
  const { board } = played.game;
  const place = placeOf(isTableBoardId(board.id) ? { ...board, id: 'custom' } : board);
  const playAgain = (): void => replace(`play/${place}`);
  const isOneOff = ['daily', 'challenge', 'practice'].some((kind) => kind in played.record);
  useEnter(playAgain);
  return (
    <button class="button primary" onClick={playAgain}>
      {t(isOneOff ? 'app:result.newGame' : 'app:result.again')}
    </button>
  );
}
