import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { describeError } from '../../language/errors.ts';
import type { Board } from '../../rules/board.ts';
import { replace } from '../app/router.ts';
import { voice } from '../app/voice.ts';
import { NotFound } from '../ui/Message.tsx';
import { GameScreen } from './GameScreen.tsx';
import { gameAt, openGame } from './games.ts';
import { boardAt, placeOf } from './places.ts';

/** Resumes the game at an address, or starts one, and hands over to the result when it ends. */
export function PlayScreen({ place }: { readonly place: string }): JSX.Element {
  const board = boardAt(place);
  if (!board) return <NotFound />;
  if (!board.ok) return <NotFound text={describeError(voice.value, board.error)} />;
  return <OpenGame place={placeOf(board.value)} board={board.value} />;
}

function OpenGame({
  place,
  board,
}: {
  readonly place: string;
  readonly board: Board;
}): JSX.Element | null {
  useState(() => openGame(place, board));
  const stored = gameAt(place).current.value;
  const isOver = stored !== null && stored.game.status !== 'playing';
  useLayoutEffect(() => {
    if (isOver) replace(`result/${stored.record.id}`);
  }, [isOver]);
  // Another tab may erase everything.
  useEffect(() => {
    if (!stored) openGame(place, board);
  }, [stored]);
  return stored && !isOver ? (
    <GameScreen key={stored.record.id} place={place} played={stored} />
  ) : null;
}
