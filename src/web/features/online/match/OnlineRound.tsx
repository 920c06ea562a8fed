import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { emptyRow, type Row } from '../../../../rules/row.ts';
import type { MatchView, RoundView } from '../../../../rules/table/view.ts';
import { Peek } from '../../../board/table/Peek.tsx';
import { GuessControls, RoundScreen, ScoresTool } from '../../../board/table/RoundScreen.tsx';
import { useSavedEditor } from '../../../games/saved-editors.ts';
import { t } from '../../../platform/voice.ts';
import { Working } from '../../../ui/Working.tsx';
import { describeTurn, describeWait, sendRow, type TurnProps, unansweredRow } from './turns.ts';
import { Watching } from './Watching.tsx';

/** Most rows are answered sooner, and the controls should not blink for those. */
const SLOW_MS = 400;

function useLasting(isSo: boolean): boolean {
  const [hasLasted, setLasted] = useState(false);
  useEffect(() => {
    setLasted(false);
    const timer = isSo ? setTimeout(() => setLasted(true), SLOW_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isSo]);
  return isSo && hasLasted;
}

interface OnlineRoundProps extends TurnProps {
  readonly match: MatchView;
  readonly round: RoundView;
  readonly menu: ComponentChildren;
  readonly badge: (seat: number) => ComponentChildren;
}

export function OnlineRound(props: OnlineRoundProps): JSX.Element {
  const { link, view, turn, match, round, menu, badge } = props;
  const editor = useSavedEditor(
    'online.round',
    `${link.code}/${view.matches}/${turn.round}`,
    match.board,
  );
  const sent = unansweredRow(props);
  const isSlow = useLasting(sent !== undefined);
  const isOwnTurn = turn.seat === view.seat;
  const common = {
    view: match,
    round,
    menu,
    badge,
    title: describeTurn(view, turn),
    active: turn.seat,
  };

  if (isOwnTurn && !isSlow) {
    const guess = (row: Row): void => {
      sendRow(props, row);
      editor.clear();
    };
    const dock = <GuessControls view={match} seat={turn.seat} editor={editor} onGuess={guess} />;
    return <RoundScreen {...common} current={sent ?? editor} dock={dock} />;
  }
  const dock = (
    <>
      <div class="waiting">
        <Working text={isOwnTurn ? t('online:turn.sending') : describeWait(view, turn)} />
        <ScoresTool />
      </div>
      {round.secret && <Peek palette={editor.palette} secret={round.secret} />}
      {view.seat === null && <Watching link={link} view={view} />}
    </>
  );
  return <RoundScreen {...common} current={sent ?? emptyRow(match.board.pegs)} dock={dock} />;
}
