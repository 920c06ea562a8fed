import { signal } from '@preact/signals';
import { ClipboardList } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { describeRepeats } from '../../../language/phrases.ts';
import type { Row } from '../../../rules/row.ts';
import { checkTableMove, type PublicRound } from '../../../rules/table/match.ts';
import type { MatchView } from '../../../rules/table/view.ts';
import { t, voice } from '../../platform/voice.ts';
import { Screen } from '../../ui/Screen.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { Controls, Tool } from '../editor/Controls.tsx';
import type { Editor } from '../editor/editor.ts';
import { nameOf } from './names.ts';
import { ScoreSheet } from './ScoreSheet.tsx';
import { Seats } from './Seats.tsx';
import { TableBoard } from './TableBoard.tsx';

interface RoundScreenProps {
  readonly view: MatchView;
  readonly round: PublicRound;
  readonly title: string;
  /** The seat that everyone is waiting for. */
  readonly active: number;
  readonly badge?: (seat: number) => ComponentChildren;
  readonly current: Editor | Row;
  readonly menu: ComponentChildren;
  readonly dock: ComponentChildren;
}

/** Kept apart from the button that opens it, since the dock changes with every turn. */
const showsScores = signal(false);

function hideScores(): void {
  showsScores.value = false;
}

/** A round in play. */
export function RoundScreen({
  view,
  round,
  title,
  active,
  badge,
  current,
  menu,
  dock,
}: RoundScreenProps): JSX.Element {
  useLayoutEffect(() => hideScores, []);
  const facts = [
    t('roundOf', { round: view.rounds.length, rounds: view.length }),
    t('table:madeBy', { name: nameOf(view, round.maker) }),
    ...(view.board.repeats > 1 ? [describeRepeats(voice.value, view.board)] : []),
  ];
  return (
    <Screen
      layout="board"
      class="round"
      title={title}
      subtitle={facts.join(' · ')}
      action={menu}
      dock={dock}
      aside={<ScoreSheet view={view} />}
    >
      <Seats view={view} maker={round.maker} active={active} badge={badge} />
      <div class="slider-key" aria-hidden="true">
        <span>{t('table:misplaced')}</span>
        <span>{t('table:exact')}</span>
      </div>
      <TableBoard match={view} round={round} current={current} />
      {showsScores.value && (
        <Sheet title={t('table:sheet.title')} onClose={hideScores}>
          <ScoreSheet view={view} />
        </Sheet>
      )}
    </Screen>
  );
}

export function ScoresTool(): JSX.Element {
  return (
    <Tool
      icon={ClipboardList}
      label={t('table:scores')}
      onPress={() => (showsScores.value = true)}
    />
  );
}

interface GuessControlsProps {
  readonly view: MatchView;
  readonly seat: number;
  readonly editor: Editor;
  readonly onGuess: (row: Row) => void;
  readonly children?: ComponentChildren;
}

export function GuessControls({
  view,
  seat,
  editor,
  onGuess,
  children,
}: GuessControlsProps): JSX.Element {
  return (
    <Controls
      editor={editor}
      check={(row) => checkTableMove(view, { type: 'guess', seat, row })}
      onConfirm={onGuess}
      latest={view.rounds.at(-1)?.rows.at(-1)?.guess}
    >
      {children}
      <ScoresTool />
    </Controls>
  );
}
