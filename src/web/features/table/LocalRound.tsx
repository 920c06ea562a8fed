import { Bot } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { describeRow } from '../../../language/phrases.ts';
import { emptyRow, type Row } from '../../../rules/row.ts';
import type { Turn } from '../../../rules/table/match.ts';
import { type MatchView, type RoundView, seatView } from '../../../rules/table/view.ts';
import { nameOf } from '../../board/table/names.ts';
import { GuessControls, RoundScreen, ScoresTool } from '../../board/table/RoundScreen.tsx';
import type { SavedMatch } from '../../games/local-match.ts';
import { useSavedEditor } from '../../games/saved-editors.ts';
import { announce } from '../../platform/announce.tsx';
import { t, voice } from '../../platform/voice.ts';
import { Working } from '../../ui/Working.tsx';
import { useComputerTurn } from './computer.ts';
import { TurnTool } from './facing.tsx';
import { MakerScoring } from './MakerScoring.tsx';
import { optionsOf, playRow, setStage } from './moves.ts';

interface LocalRoundProps {
  readonly shown: SavedMatch;
  readonly view: MatchView;
  readonly round: RoundView;
  readonly turn: Turn;
  readonly menu: ComponentChildren;
}

export function LocalRound({ shown, view, round, turn, menu }: LocalRoundProps): JSX.Element {
  const editor = useSavedEditor('match', `${shown.record.id}/${turn.round}`, view.board);
  const { makerScores, computers } = optionsOf(shown);
  const { unscored } = shown.stage;
  const name = nameOf(view, turn.seat);
  const scoringTitle = t('table:scoring.title', { name: nameOf(view, round.maker) });
  const guess = (row: Row): void => {
    if (makerScores && !computers[round.maker]) {
      setStage(shown, { unscored: row });
      announce(`${describeRow(voice.peek(), editor.palette, row)}. ${scoringTitle}`);
    } else {
      playRow(shown, row);
    }
    editor.clear();
  };
  const skill = unscored === undefined ? (computers[turn.seat] ?? null) : null;
  const computer = useComputerTurn(view, skill, guess);
  const badge = (seat: number): ComponentChildren =>
    computers[seat] && <Bot size={13} role="img" aria-label={t('table:computer.mark')} />;
  const common = { view, round, menu, badge, title: t('table:turn', { name }), active: turn.seat };

  if (unscored !== undefined) {
    const secret = seatView(shown.match, round.maker).rounds.at(-1)?.secret ?? '';
    const dock = (
      <MakerScoring
        palette={editor.palette}
        secret={secret}
        onClue={(clue) => playRow(shown, unscored, clue)}
      >
        <TurnTool />
      </MakerScoring>
    );
    return (
      <RoundScreen
        {...common}
        title={scoringTitle}
        active={round.maker}
        current={unscored}
        dock={dock}
      />
    );
  }
  if (skill) {
    const dock = (
      <>
        <Working text={t('table:computer.thinking', { name })} failure={computer.failure} />
        <div class="controls">
          <TurnTool />
          <ScoresTool />
        </div>
      </>
    );
    return (
      <RoundScreen {...common} current={computer.row ?? emptyRow(view.board.pegs)} dock={dock} />
    );
  }
  const dock = (
    <GuessControls view={view} seat={turn.seat} editor={editor} onGuess={guess}>
      <TurnTool />
    </GuessControls>
  );
  return <RoundScreen {...common} current={editor} dock={dock} />;
}
