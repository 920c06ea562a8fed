import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MatchView } from '../../../rules/table/view.ts';
import { t } from '../../app/voice.ts';
import { Cover } from '../../table/Cover.tsx';
import { Seats } from '../../table/Seats.tsx';
import { SecretScreen } from '../../table/SecretScreen.tsx';
import { Standings } from '../../table/Standings.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Working } from '../../ui/Working.tsx';
import { describeTurn, describeWait, sendRow, unansweredRow, type TurnProps } from './turns.ts';
import { Watching } from './Watching.tsx';

interface IntervalProps extends TurnProps {
  /** The round or the match that has just ended, if there is one. */
  readonly ended: MatchView | null;
  readonly menu: ComponentChildren;
  readonly badge: (seat: number) => ComponentChildren;
}

/** Before a round: its maker sets the secret, while the others look at how the last one ended. */
export function Interval(props: IntervalProps): JSX.Element {
  const { link, view, turn, ended, menu, badge } = props;
  const { match } = view;
  const [hasMovedOn, setMovedOn] = useState(false);
  const isMaker = turn.seat === view.seat;
  const mustMake = isMaker && unansweredRow(props) === undefined;
  const title = describeTurn(view, turn);

  if (mustMake && (hasMovedOn || !ended)) {
    return (
      <SecretScreen view={match} turn={turn} menu={menu} onSecret={(row) => sendRow(props, row)} />
    );
  }
  const wait = <Working text={isMaker ? t('online:turn.sending') : describeWait(view, turn)} />;
  const watching = view.seat === null && <Watching link={link} view={view} />;
  const seats = <Seats view={match} maker={turn.seat} active={turn.seat} badge={badge} />;
  if (ended && !hasMovedOn) {
    const make = (
      <button class="button primary" onClick={() => setMovedOn(true)}>
        {t('table:pass.ready')}
      </button>
    );
    const dock = (
      <div class="stack">
        {ended.finished && <p class="dock-note">{t('online:end.rematchBegun')}</p>}
        {seats}
        {mustMake ? make : wait}
        {watching}
      </div>
    );
    return <Standings view={ended} title={title} menu={menu} dock={dock} />;
  }
  const progress = t('roundOf', { round: turn.round + 1, rounds: match.length });
  return (
    <Screen layout="board" title={title} subtitle={progress} action={menu} dock={watching}>
      {seats}
      <div class="stage">
        <Cover />
        {wait}
      </div>
    </Screen>
  );
}
