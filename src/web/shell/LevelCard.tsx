import type { JSX } from 'preact';
import { describeSize } from '../../language/phrases.ts';
import { BOARDS, type Level } from '../../rules/board.ts';
import { paletteOf } from '../../rules/palette.ts';
import type { SoloGame } from '../../rules/solo.ts';
import { href } from '../platform/router.ts';
import { t, voice } from '../platform/voice.ts';

interface LevelCardProps {
  readonly level: Level;
  readonly unfinished?: SoloGame;
}

export function LevelCard({ level, unfinished }: LevelCardProps): JSX.Element {
  const board = BOARDS[level];
  const hues = paletteOf(board).slice(-board.pegs);
  return (
    <a class="card level" href={href(`play/${level}`)}>
      <span class="level-dots" aria-hidden="true">
        {hues.map((hue) => (
          <span key={hue} class={`peg ${hue}`} />
        ))}
      </span>
      <strong>{t(`board.${level}`)}</strong>{' '}
      {unfinished ? (
        <small class="in-play">
          {t('rowOf', { row: unfinished.rows.length + 1, rows: board.rows })}
        </small>
      ) : (
        <small>{describeSize(voice.value, board)}</small>
      )}
    </a>
  );
}
