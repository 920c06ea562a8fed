import type { JSX } from 'preact';
import { isTableBoardId } from '../../rules/board.ts';
import { useEnter } from '../board/editor/keys.ts';
import { replace } from '../platform/router.ts';
import { t } from '../platform/voice.ts';
import { placeOf } from './places.ts';
import type { PlayedSolo } from './played.ts';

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
