import './solo.css';
import { CalendarDays, Flag, Lightbulb } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeClue, describeRepeats } from '../../../language/phrases.ts';
import type { Row } from '../../../rules/row.ts';
import { playSolo, type SoloGame, type SoloMove } from '../../../rules/solo.ts';
import { checkSolvable } from '../../../solver/checks.ts';
import { Controls, Tool } from '../../board/editor/Controls.tsx';
import { boardMenu } from '../../board/editor/menu.ts';
import { Board } from '../../board/rows/Board.tsx';
import { kindOf, titleOf } from '../../games/kinds.ts';
import type { PlayedSolo } from '../../games/played.ts';
import { useSavedEditor } from '../../games/saved-editors.ts';
import { noteHelp, playAt, redateIfUntouched } from '../../games/solo.ts';
import { announce } from '../../platform/announce.tsx';
import { cue } from '../../platform/feedback.ts';
import { go } from '../../platform/router.ts';
import { changeSettings, settings } from '../../platform/settings.ts';
import { t, voice } from '../../platform/voice.ts';
import { onDemand, Unloaded } from '../../ui/lazy.tsx';
import { Menu } from '../../ui/Menu.tsx';
import { ask } from '../../ui/Question.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Pointer } from './Pointer.tsx';

const useHints = onDemand(() => import('../../board/coach/HintPanel.tsx'), 'coach', 'coachWeb');
const useGuard = onDemand(() => import('../../board/coach/guard.ts'), 'coach', 'coachWeb');

function describeProgress({ board, rows }: SoloGame): string {
  if (rows.length === board.rows - 1) return t('app:game.lastRow');
  return t('rowOf', { row: rows.length + 1, rows: board.rows });
}

function describeMove(game: SoloGame): string {
  const row = game.rows.at(-1);
  const clue =
    row && !game.gaveUp
      ? `${t('row', { row: game.rows.length })}: ${describeClue(voice.peek(), row)}. `
      : '';
  if (game.status === 'won') return `${clue}${t('solvedIn', { count: game.rows.length })}.`;
  if (game.status === 'lost') return `${clue}${t('app:result.lost')}.`;
  return `${clue}${describeProgress(game)}.`;
}

interface GameScreenProps {
  readonly place: string;
  readonly played: PlayedSolo;
}

export function GameScreen({ place, played }: GameScreenProps): JSX.Element {
  const { game, record } = played;
  const { board, rows } = game;
  const editor = useSavedEditor(place, record.id, board, () => redateIfUntouched(place));
  const [hintRow, setHintRow] = useState<number | null>(null);
  const [lit, setLit] = useState<readonly number[]>([]);
  const hints = useHints(hintRow === rows.length);
  const guard = useGuard(settings.value.guard);
  const hasCoach = checkSolvable(board).ok;
  const toggleHint = (): void => setHintRow(hintRow === rows.length ? null : rows.length);

  const play = (move: SoloMove): void => {
    const next = playAt(place, record.id, move)?.game;
    if (!next) return;
    if (next.status === 'playing') editor.clear();
    if (next.rows.length > 1 && !settings.peek().knowsTheBoard)
      changeSettings({ knowsTheBoard: true });
    announce(describeMove(next));
    cue(next.status === 'playing' ? 'clue' : next.status);
  };
  const confirm = (row: Row): void => {
    const earlier = rows.findIndex(({ guess }) => guess === row);
    const isGuarded = guard !== null && guard !== 'failed';
    // Its silence helps as much as its warnings do.
    if (isGuarded) noteHelp(place, (help) => ({ ...help, guard: true }));
    const replay = earlier >= 0 && {
      title: t('app:game.replay.title'),
      text: t('app:game.replay.text', { row: earlier + 1 }),
    };
    const warning = replay || (isGuarded && guard.warningFor({ board, rows }, row));
    const onYes = (): void => play({ type: 'guess', row });
    if (warning)
      ask({ ...warning, yes: t('app:game.replay.yes'), no: t('app:game.replay.no'), onYes });
    else onYes();
  };
  const giveUp = (): void =>
    ask({
      title: t('app:game.giveUp.title'),
      text: t('app:game.giveUp.text'),
      yes: t('app:game.giveUp.yes'),
      no: t('app:game.giveUp.no'),
      drastic: true,
      onYes: () => play({ type: 'give-up' }),
    });

  return (
    <Screen
      layout="board"
      title={titleOf(played)}
      subtitle={`${describeProgress(game)} · ${describeRepeats(voice.value, board)}`}
      action={
        <Menu
          items={[
            ...boardMenu(),
            ...(kindOf(played).type === 'daily'
              ? [{ icon: CalendarDays, label: t('app:daily.past'), run: () => go('daily') }]
              : []),
            { icon: Flag, label: t('app:game.giveUp.yes'), drastic: true, run: giveUp },
          ]}
        />
      }
      aside={
        hints === 'failed' ? (
          <Unloaded />
        ) : (
          hints && (
            <hints.HintPanel
              game={{ board, rows }}
              editor={editor}
              onShown={() => noteHelp(place, (help) => ({ ...help, hints: (help.hints ?? 0) + 1 }))}
              onLight={setLit}
              onClose={toggleHint}
            />
          )
        )
      }
      dock={
        <Controls
          editor={editor}
          check={(row) => playSolo(game, { type: 'guess', row })}
          onConfirm={confirm}
          latest={rows.at(-1)?.guess}
          notes
          shortcuts={hasCoach ? [{ key: 'h', label: t('app:game.hint'), run: toggleHint }] : []}
        >
          {hasCoach && (
            <Tool
              icon={Lightbulb}
              label={t('app:game.hint')}
              pressed={hintRow === rows.length}
              onPress={toggleHint}
            />
          )}
        </Controls>
      }
    >
      <Board
        pegs={board.pegs}
        palette={editor.palette}
        rows={rows}
        length={board.rows}
        current={editor}
        lit={lit}
        pointer={<Pointer editor={editor} rowsPlayed={rows.length} />}
      />
    </Screen>
  );
}
