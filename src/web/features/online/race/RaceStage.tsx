import './race.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { nameOf } from '../../../board/table/names.ts';
import { t } from '../../../platform/voice.ts';
import { dismissQuestion } from '../../../ui/Question.tsx';
import { Screen } from '../../../ui/Screen.tsx';
import { ClaimButton } from '../ClaimButton.tsx';
import { Lobby } from '../lobby/Lobby.tsx';
import { ReactTool } from '../Reactions.tsx';
import { Rematch } from '../Rematch.tsx';
import { isHost, mayLead, type RaceProps } from '../seats.ts';
import { BetweenRounds } from './BetweenRounds.tsx';
import { Countdown } from './Countdown.tsx';
import { FinalResult } from './FinalResult.tsx';
import { ChallengeBack, LookingOn } from './LookingOn.tsx';
import { ownBoard } from './own-board.ts';
import { Projector } from './Projector.tsx';
import { RaceMenu } from './RaceMenu.tsx';
import { Racing } from './Racing.tsx';
import { downloadResults, timesIn } from './results.ts';
import { titleOf } from './standing.ts';
import { useRaceCommentary } from './useRaceCommentary.ts';
import { useRoundClock } from './useRoundClock.ts';

function AfterRace({ link, view }: RaceProps): JSX.Element {
  const { race } = view;
  if (view.seat === null) {
    return (
      <>
        {!race.open && <p class="muted">{t('race:end.joinLater')}</p>}
        <ClaimButton link={link} view={view} />
      </>
    );
  }
  if (!race.open && mayLead(view)) return <Rematch link={link} view={view} />;
  if (!race.open)
    return <p class="muted">{t('race:end.rematchBy', { name: nameOf(race, view.host ?? 0) })}</p>;
  if (!isHost(view)) return <ChallengeBack race={race} />;
  return (
    <button class="button" onClick={() => downloadResults(race, undefined)}>
      {t('race:download')}
    </button>
  );
}

function Finished({ link, view }: RaceProps): JSX.Element {
  const timed = useMemo(() => timesIn(view), [view.version]);
  return (
    <FinalResult
      {...{ race: view.race, seat: view.seat, timed }}
      recordId={view.result?.record.id}
      menu={<RaceMenu link={link} view={view} />}
      dock={
        <div class="waiting">
          {view.seat !== null && <ReactTool />}
          <AfterRace link={link} view={view} />
        </div>
      }
    />
  );
}

/** Whichever screen a race has for this reader just now. */
export function RaceStage({
  link,
  view,
  isProjected,
}: RaceProps & { readonly isProjected: boolean }): JSX.Element {
  const { race } = view;
  const room = { link, view };
  const clock = useRoundClock(room);
  useRaceCommentary(view, clock);
  const [key, own] = [`${view.matches}/${race.rounds.length}`, ownBoard(view)];

  // "Give up this round?" must not outlive its round.
  useLayoutEffect(() => dismissQuestion, [key, race.stage]);

  if (isProjected) return <Projector {...room} clock={clock} />;
  if (!view.started) return <Lobby {...room} />;
  if (race.finished) return <Finished key={key} {...room} />;
  if (race.stage !== 'playing') return <BetweenRounds key={key} {...room} />;
  if (own?.status !== 'playing') return <LookingOn key={key} {...room} leftMs={clock.leftMs} />;
  if (clock.countdown === 0) return <Racing key={key} {...room} own={own} leftMs={clock.leftMs} />;
  return (
    <Screen layout="board" title={titleOf(race)}>
      <Countdown race={race} seconds={clock.countdown} />
    </Screen>
  );
}
