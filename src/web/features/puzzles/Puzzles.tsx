import { Puzzle as PuzzleIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { describeSize } from '../../../language/phrases.ts';
import { BOARDS, type Level, LEVELS } from '../../../rules/board.ts';
import { HUES } from '../../../rules/palette.ts';
import { randomId } from '../../../system/secure-random.ts';
import { Found } from '../../board/coach/Found.tsx';
import { puzzleCode, readPuzzle } from '../../games/links/puzzle.ts';
import { progressAt, setProgress } from '../../games/puzzles.ts';
import { useJob } from '../../platform/jobs.ts';
import { replace } from '../../platform/router.ts';
import { t, voice } from '../../platform/voice.ts';
import { CardLink } from '../../ui/CardLink.tsx';
import { NotFound } from '../../ui/Message.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { PuzzleScreen } from './PuzzleScreen.tsx';

function PuzzleLevels(): JSX.Element {
  return (
    <Screen title={t('app:link.puzzles')}>
      <p class="muted">{t('riddles:puzzle.text')}</p>
      <div class="stack">
        {LEVELS.map((level) => {
          const { solved } = progressAt(level);
          const size = describeSize(voice.value, BOARDS[level]);
          const detail =
            solved > 0 ? `${size} · ${t('riddles:puzzle.solved', { count: solved })}` : size;
          return (
            <CardLink
              key={level}
              to={`puzzles/${level}`}
              icon={PuzzleIcon}
              title={t(`board.${level}`)}
              detail={detail}
            />
          );
        })}
      </div>
    </Screen>
  );
}

/** Passes on to the level's unsolved puzzle, making one first if there is none. */
function NextPuzzle({ level }: { readonly level: Level }): JSX.Element {
  const progress = progressAt(level);
  const waiting = progress.open && readPuzzle(progress.open).ok ? progress.open : undefined;
  const seed = useMemo(randomId, []);
  const work = useJob('makePuzzle', waiting ? null : { board: BOARDS[level], seed });
  useEffect(() => {
    if (waiting) replace(`puzzles/${waiting}`);
    else if (work.output?.ok)
      setProgress(level, { ...progress, open: puzzleCode(work.output.value) });
  }, [waiting, work.output]);
  return (
    <Screen title={t('riddles:puzzle.title')}>
      <Found work={work} palette={HUES}>
        {() => null}
      </Found>
    </Screen>
  );
}

/** The screens under `puzzles/`: `name` is a level, or the link code of one puzzle. */
export function Puzzles({ name }: { readonly name: string }): JSX.Element {
  if (name === '') return <PuzzleLevels />;
  const level = LEVELS.find((other) => other === name);
  if (level) return <NextPuzzle level={level} />;
  const read = readPuzzle(name);
  return read.ok ? (
    <PuzzleScreen code={name} {...read.value} />
  ) : (
    <NotFound text={t(`riddles:link.${read.error}`)} />
  );
}
