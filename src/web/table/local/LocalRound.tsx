import type { ComponentChildren, JSX } from 'preact';
import { describeRow } from '../../../language/phrases.ts';
import type { Row } from '../../../rules/row.ts';
import type { Turn } from '../../../rules/table/turn.ts';
import { seatView, type MatchView, type RoundView } from '../../../rules/table/view.ts';
import { announce } from '../../app/announce.tsx';
import { t, voice } from '../../app/voice.ts';
import { useSavedEditor } from '../../storage/desks.ts';
import { nameOf } from '../names.ts';
import { GuessControls, RoundScreen } from '../RoundScreen.tsx';
import { TurnTool } from './facing.tsx';
import { MakerScoring } from './MakerScoring.tsx';
import { optionsOf, playRow, setStage } from './moves.ts';
import type { Sitting } from './sitting.ts';

interface LocalRoundProps {
  readonly shown: Sitting;
  readonly view: MatchView;
  readonly round: RoundView;
  readonly turn: Turn;
  readonly menu: ComponentChildren;
}

export function LocalRound({ shown, view, round, turn, menu }: LocalRoundProps): JSX.Element {
  const editor = useSavedEditor('match', `${shown.record.id}/${turn.round}`, view.board);
  const { unscored } = shown.stage;
  const scoringTitle = t('table:scoring.title', { name: nameOf(view, round.maker) });

  if (unscored !== undefined) {
    const secret = seatView(shown.match, round.maker).rounds.at(-1)?.secret ?? '';
    return (
      <RoundScreen
        {...{ view, round, menu }}
        title={scoringTitle}
        active={round.maker}
        current={unscored}
        dock={
          <MakerScoring
            palette={editor.palette}
            secret={secret}
            onClue={(clue) => playRow(shown, unscored, clue)}
          >
            <TurnTool />
          </MakerScoring>
        }
      />
    );
  }

  const guess = (row: Row): void => {
    if (optionsOf(shown).makerScores) {
      setStage(shown, { unscored: row });
      announce(`${describeRow(voice.peek(), editor.palette, row)}. ${scoringTitle}`);
    } else {
      playRow(shown, row);
    }
    editor.clear();
  };
  return (
    <RoundScreen
      {...{ view, round, menu }}
      title={t('table:turn', { name: nameOf(view, turn.seat) })}
      active={turn.seat}
      current={editor}
      dock={
        <GuessControls view={view} seat={turn.seat} editor={editor} onGuess={guess}>
          <TurnTool />
        </GuessControls>
      }
    />
  );
}
