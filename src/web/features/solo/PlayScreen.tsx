import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { describeError } from '../../../language/errors.ts';
import { type Board, isTableBoardId } from '../../../rules/board.ts';
import type { SoloGame } from '../../../rules/solo.ts';
import { randomId } from '../../../system/secure-random.ts';
import { triesOf } from '../../games/archive.ts';
import { boardName, boardNamed } from '../../games/board-names.ts';
import { kindOn, placeOf, PRACTICE } from '../../games/kinds.ts';
import { beginGame, gameAt, randomGame, unfinishedGames } from '../../games/solo.ts';
import { replace } from '../../platform/router.ts';
import type { OneTry } from '../../platform/storage/database.ts';
import { voice } from '../../platform/voice.ts';
import { Loading, NotFound } from '../../ui/Message.tsx';
import { GameScreen } from './GameScreen.tsx';

/** The game at a place, which hands over to its result when it ends. */
function Game({ place }: { readonly place: string }): JSX.Element | null {
  const stored = gameAt(place).current.value;
  const isOver = stored !== null && stored.game.status !== 'playing';
  useLayoutEffect(() => {
    if (isOver) replace(`result/${stored.record.id}`);
  }, [isOver]);
  if (!stored) return <NotFound />;
  return isOver ? null : <GameScreen key={stored.record.id} place={place} played={stored} />;
}

interface RandomGameProps {
  readonly board: Board;
  readonly isSlippery?: boolean;
}

export function RandomGame({ board, isSlippery }: RandomGameProps): JSX.Element {
  const place = placeOf(isSlippery ? { type: 'slippery', name: boardName(board) } : kindOn(board));
  useState(() => {
    if (gameAt(place).read()?.game.status === 'playing') return;
    beginGame(place, randomGame(board), isSlippery ? { slippery: randomId() } : {});
  });
  return <Game place={place} />;
}

function Redirect({ to }: { readonly to: string }): null {
  useLayoutEffect(() => replace(to), []);
  return null;
}

/** Resumes the game at an address, or starts one. */
export function PlayScreen({ place }: { readonly place: string }): JSX.Element {
  const [isBegun] = useState(() => unfinishedGames().some((game) => game.place === place));
  if (place === placeOf(PRACTICE)) return <Game place={place} />;
  const board = boardNamed(place);
  if (!board) return <NotFound />;
  if (!board.ok) return <NotFound text={describeError(voice.value, board.error)} />;
  // The table's boards have no solo game, though one that is already begun can be finished.
  const isSolo = !isTableBoardId(place) || isBegun;
  return isSolo ? <RandomGame board={board.value} /> : <Redirect to="table" />;
}

interface OneTryGameProps {
  readonly kind: OneTry;
  readonly name: string;
  readonly game: SoloGame;
}

/** A code that is the same for everyone: once it has been played, its address shows the result. */
export function OneTryGame({ kind, name, game }: OneTryGameProps): JSX.Element {
  const place = placeOf({ type: kind, name });
  const stored = gameAt(place).current.value;
  // A try that ended earlier need not be the one that counts; one that ends here is.
  const [earlierId] = useState(stored?.game.status === 'playing' ? undefined : stored?.record.id);
  const isOpen = stored !== null && stored.record.id !== earlierId;
  useEffect(() => {
    if (isOpen) return undefined;
    let isWanted = true;
    void triesOf(kind, name).then(([first]) => {
      if (!isWanted) return;
      const counted = first?.record.id ?? earlierId;
      if (counted !== undefined) replace(`result/${encodeURIComponent(counted)}`);
      else if (!gameAt(place).read()) beginGame(place, game, { [kind]: name });
    });
    return () => (isWanted = false);
  }, [isOpen]);
  return isOpen ? <Game place={place} /> : <Loading />;
}
