import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { MatchView } from '../../../rules/table/view.ts';
import { t } from '../../app/voice.ts';
import { useCommentary } from '../../table/commentary.ts';
import { markStandIns } from '../../table/stand-ins.ts';
import { Standings } from '../../table/Standings.tsx';
import { RoomMenu } from '../RoomMenu.tsx';
import { SeatMark } from '../SeatMark.tsx';
import type { RoomProps } from '../seats.ts';
import { Interval } from './Interval.tsx';
import { OnlineRound } from './OnlineRound.tsx';
import { Watching } from './Watching.tsx';

function AfterMatch({ link, view }: RoomProps): JSX.Element {
  if (view.seat === null) return <Watching link={link} view={view} />;
  return (
    <>
      <button class="button" onClick={() => link.send({ type: 'reopen' })}>
        {t('online:end.reopen')}
      </button>
      <button class="button primary" onClick={() => link.send({ type: 'rematch' })}>
        {t('table:end.rematch')}
      </button>
    </>
  );
}

export function OnlineMatch({ link, view }: RoomProps): JSX.Element {
  const match = markStandIns(view.match, view.standInRows);
  const { turn } = match;
  const round = match.rounds.at(-1);
  useCommentary(match);
  // Kept, so that someone else's tap on Rematch does not take the final scores away.
  const lastEnding = useRef<MatchView | null>(null);
  if (match.finished) lastEnding.current = match;

  const menu = <RoomMenu link={link} view={view} />;
  const badge = (index: number): ComponentChildren => {
    const seat = view.seats[index];
    return seat && <SeatMark seat={seat} size={13} />;
  };
  const common = { link, view, menu, badge };
  return (
    <>
      {!turn && (
        <Standings
          view={match}
          recordId={view.seat === null ? undefined : view.result?.record.id}
          menu={menu}
          dock={<AfterMatch link={link} view={view} />}
        />
      )}
      {turn?.type === 'secret' && (
        <Interval
          key={`${view.matches}/${turn.round}`}
          {...common}
          turn={turn}
          ended={round ? match : lastEnding.current}
        />
      )}
      {turn?.type === 'guess' && round && (
        <OnlineRound {...common} turn={turn} match={match} round={round} />
      )}
    </>
  );
}
