// The end of a round or a match stays on a player's screen until they leave it, whatever the
// others do meanwhile.
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { TableRoomView } from '../../../../protocol/view.ts';
import { replayTable } from '../../../../rules/record/table.ts';
import { LENGTH_LIMITS } from '../../../../rules/table/match.ts';
import {
  markStandIns,
  type MatchView,
  seatView,
  tableOutcome,
} from '../../../../rules/table/view.ts';
import { Seats } from '../../../board/table/Seats.tsx';
import { Standings } from '../../../board/table/Standings.tsx';
import { t } from '../../../platform/voice.ts';
import { changeTicket, ticketFor } from '../../../games/rooms/tickets.ts';
import { Rematch } from '../Rematch.tsx';
import { RoomMenu } from '../RoomMenu.tsx';
import { badgesOf } from '../SeatMark.tsx';
import type { TableProps } from '../seats.ts';
import { describeTurn, describeWait } from './turns.ts';
import { Watching } from './Watching.tsx';

interface Ending {
  /** Higher for each later ending in a room. */
  readonly order: number;
  /** The match as it stood then. */
  readonly match: MatchView;
}

const orderOf = (match: number, rounds: number): number => match * LENGTH_LIMITS.max + rounds;

function latestEnding(view: TableRoomView): Ending | null {
  const { match, result } = view;
  const rounds = match.rounds.slice(0, match.turn?.round);
  if (rounds.length > 0) {
    const ended = { ...match, ...tableOutcome({ ...match, rounds }), rounds };
    return { order: orderOf(view.matches, rounds.length), match: markStandIns(ended, view) };
  }
  const replayed = result?.record.mode === 'table' ? replayTable(result.record) : null;
  if (!result || !replayed?.ok) return null;
  const final = markStandIns(seatView(replayed.value, null), result.record);
  return { order: orderOf(result.match, final.length), match: final };
}

/** The ending that this browser has not yet moved on from. A newcomer is shown none that is past. */
export function useEnding({ link, view }: TableProps): Ending | null {
  const ending = latestEnding(view);
  const [onArrival] = useState(() => {
    const isFresh = view.match.rounds.length > 0 && view.match.turn?.type !== 'guess';
    return (ending?.order ?? 0) - Number(isFresh);
  });
  const read = ticketFor(link.code).current.value?.readEnding;
  useLayoutEffect(() => {
    if (read === undefined) changeTicket(link.code, { readEnding: onArrival });
  }, [read]);
  return ending && (view.match.finished || ending.order > (read ?? onArrival)) ? ending : null;
}

interface DockProps extends TableProps {
  readonly moveOn: () => void;
}

function AfterMatch({ link, view, moveOn }: DockProps): JSX.Element {
  if (view.seat === null) return <Watching link={link} view={view} />;
  return <Rematch {...{ link, view }} onSend={moveOn} />;
}

function describeNews(view: TableRoomView, isFinal: boolean): [news: string, button: string] {
  const { turn } = view.match;
  if (!turn) return [t('online:end.inLobby'), t('online:end.reopen')];
  const isOwnTurn = turn.seat === view.seat;
  const onward = t(isFinal ? 'online:end.toRematch' : 'table:nextRound');
  const button = isOwnTurn && turn.type === 'secret' ? t('table:pass.ready') : onward;
  if (isFinal) return [t('online:end.rematchBegun'), button];
  if (turn.type === 'guess') return [t('online:end.roundBegun'), button];
  return [isOwnTurn ? t('online:turn.yours') : describeWait(view, turn), button];
}

/** What the room is doing meanwhile, and the way there. */
function Onward({
  link,
  view,
  moveOn,
  isFinal,
}: DockProps & { readonly isFinal: boolean }): JSX.Element {
  const { match } = view;
  const { turn } = match;
  const [news, button] = describeNews(view, isFinal);
  return (
    <div class="stack">
      <p class="dock-note">{news}</p>
      {turn && (
        <Seats
          view={match}
          maker={match.rounds[turn.round]?.maker ?? turn.seat}
          active={turn.seat}
          badge={badgesOf(view)}
        />
      )}
      <button class="button primary" onClick={moveOn}>
        {button}
      </button>
      {turn && view.seat === null && <Watching link={link} view={view} />}
    </div>
  );
}

export function EndingScreen({
  link,
  view,
  ending,
}: TableProps & { readonly ending: Ending }): JSX.Element {
  const { turn, finished } = view.match;
  const isFinal = ending.match.finished;
  const dock = { link, view, moveOn: () => changeTicket(link.code, { readEnding: ending.order }) };
  const id = view.result?.record.id;
  const isKept = view.result?.seat !== null || ticketFor(link.code).current.value?.kept === id;
  return (
    <Standings
      key={ending.order}
      view={ending.match}
      title={turn ? describeTurn(view, turn) : undefined}
      recordId={isFinal && isKept ? id : undefined}
      menu={<RoomMenu link={link} view={view} />}
      dock={finished ? <AfterMatch {...dock} /> : <Onward {...dock} isFinal={isFinal} />}
    />
  );
}
