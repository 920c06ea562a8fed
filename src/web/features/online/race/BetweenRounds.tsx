import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeRepeats } from '../../../../language/phrases.ts';
import type { RaceRoomView } from '../../../../protocol/view.ts';
import { SecretScreen } from '../../../board/editor/SecretScreen.tsx';
import { Cover } from '../../../board/table/Cover.tsx';
import { nameOf } from '../../../board/table/names.ts';
import { t, voice } from '../../../platform/voice.ts';
import { Screen } from '../../../ui/Screen.tsx';
import { Working } from '../../../ui/Working.tsx';
import { ClaimButton } from '../ClaimButton.tsx';
import { ReactTool } from '../Reactions.tsx';
import { isHost, type RaceProps } from '../seats.ts';
import { Newcomer } from './LookingOn.tsx';
import { pressOn } from './own-board.ts';
import { RaceMenu } from './RaceMenu.tsx';
import { endingClass, RoundRows, RoundVerdict } from './RoundOutcome.tsx';
import { namesAt, titleOf } from './standing.ts';
import { StandingsTable } from './StandingsTable.tsx';

function describeTarget({ race, setsFor }: RaceRoomView): string {
  return setsFor === null
    ? t('race:set.forAll')
    : t('race:set.for', { name: nameOf(race, setsFor) });
}

export function describeWait({ race, setters, host }: RaceRoomView): string {
  return setters.length > 0
    ? t('race:set.waiting', { names: namesAt(race, setters) })
    : t('race:nextBy', { name: nameOf(race, host ?? 0) });
}

/** The host's way on. It draws the codes that are still missing once they have been asked for. */
export function NextButton({ link, view }: RaceProps): JSX.Element {
  const isDrawing = view.race.stage === 'setting';
  return (
    <button class={`button ${isDrawing ? '' : 'primary'}`} onClick={() => pressOn({ link, view })}>
      {t(isDrawing ? 'race:set.draw' : 'table:nextRound')}
    </button>
  );
}

/** A round's result stays until the player goes on to set a code, or the next round begins. */
export function BetweenRounds({ link, view }: RaceProps): JSX.Element {
  const { race, seat, setters } = view;
  const [wantsToSet, setWantsToSet] = useState(race.rounds.length === 0);
  const isSending = link.outbox.value.some(({ type }) => type === 'secret');
  const mustSet = seat !== null && setters.includes(seat) && !isSending;
  const action = <RaceMenu link={link} view={view} />;
  const round = race.rounds.at(-1);

  if (mustSet && wantsToSet) {
    const at = { match: view.matches, round: race.rounds.length, row: 0 };
    return (
      <SecretScreen
        frame={{
          title: titleOf(race, at.round + 1),
          subtitle: describeRepeats(voice.value, race.board),
          action,
        }}
        board={race.board}
        text={describeTarget(view)}
        onSecret={(row) => link.send({ type: 'secret', row, at })}
      />
    );
  }

  const canPressOn =
    isHost(view) && !isSending && (setters.length === 0 || race.stage === 'setting');
  const isWaiting = !mustSet && !(canPressOn && setters.length === 0);
  const dock =
    seat === null ? (
      <ClaimButton link={link} view={view} />
    ) : (
      <div class="waiting">
        {isWaiting && <Working text={isSending ? t('online:turn.sending') : describeWait(view)} />}
        <ReactTool />
        {mustSet ? (
          <button class="button primary" onClick={() => setWantsToSet(true)}>
            {t('race:set.next')}
          </button>
        ) : (
          canPressOn && <NextButton link={link} view={view} />
        )}
      </div>
    );
  return (
    <Screen
      class={endingClass(view)}
      title={titleOf(race, Math.max(1, race.rounds.length))}
      {...{ action, dock }}
    >
      <RoundVerdict view={view} />
      {seat === null && <Newcomer link={link} view={view} />}
      {round ? (
        <StandingsTable race={race} seat={seat} />
      ) : (
        <div class="stage">
          <Cover />
        </div>
      )}
      <RoundRows view={view} />
    </Screen>
  );
}
