import './custom.css';
import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { describeError } from '../../language/errors.ts';
import { describeSize } from '../../language/phrases.ts';
import { countSecrets, makeBoard, type BoardSize } from '../../rules/board.ts';
import { HUES } from '../../rules/palette.ts';
import { number, object } from '../../rules/record/shape.ts';
import { ok, refuse } from '../../rules/result.ts';
import { emptyRow, rowOf } from '../../rules/row.ts';
import { go } from '../app/router.ts';
import { t, voice } from '../app/voice.ts';
import { PegRow } from '../board/Peg.tsx';
import { entry } from '../storage/entry.ts';
import { CardLink } from '../ui/CardLink.tsx';
import { Screen } from '../ui/Screen.tsx';
import { BoardFields } from './BoardFields.tsx';
import { unfinishedGames } from './games.ts';
import { placeOf } from './places.ts';

const FIRST_SIZE: BoardSize = { pegs: 4, colours: 6, repeats: 4, rows: 10 };
const shape = object({ pegs: number, colours: number, repeats: number, rows: number });

const remembered = entry('custom-board', {
  decode: (data) => {
    if (shape(data, [])) return refuse('damaged');
    const board = makeBoard(data as BoardSize);
    return board.ok || board.error.code === 'no-possible-secret'
      ? ok(data as BoardSize)
      : refuse('damaged');
  },
});

export function CustomScreen(): JSX.Element {
  const size = remembered.current.value ?? FIRST_SIZE;
  const board = makeBoard(size);
  const unfinished = unfinishedGames().filter(({ game }) => game.board.id === 'custom');
  const isBegun = board.ok && unfinished.some(({ place }) => place === placeOf(board.value));
  const start = (): void => {
    if (board.ok) go(`play/${placeOf(board.value)}`);
  };
  return (
    <Screen
      title={t('board.custom')}
      dock={
        <>
          <p id="custom-verdict" class={board.ok ? 'dock-note' : 'problem'} aria-live="polite">
            {board.ok
              ? t('app:custom.secrets', { count: countSecrets(size) })
              : describeError(voice.value, board.error)}
          </p>
          <button
            class="button primary"
            aria-disabled={!board.ok}
            aria-describedby="custom-verdict"
            onClick={start}
          >
            {t(isBegun ? 'app:continue' : 'app:custom.start')}
          </button>
        </>
      }
    >
      <div class="card custom-preview" aria-hidden="true">
        <PegRow palette={HUES} row={emptyRow(size.pegs)} />
        <PegRow palette={HUES} row={rowOf([...Array(size.colours).keys()])} class="small" />
      </div>
      <BoardFields size={size} onChange={(next) => remembered.write(next)} />
      {unfinished.map(({ place, game }) => (
        <CardLink
          key={place}
          to={`play/${place}`}
          icon={Play}
          title={describeSize(voice.value, game.board)}
          detail={t('rowOf', { row: game.rows.length + 1, rows: game.board.rows })}
        />
      ))}
    </Screen>
  );
}
