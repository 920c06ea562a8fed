import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { showRoomCode } from '../../../../protocol/room-code.ts';
import { PLAYER_LIMITS } from '../../../../rules/table/match.ts';
import { nameOf, namesOf } from '../../../board/table/names.ts';
import { announce } from '../../../platform/announce.tsx';
import { t } from '../../../platform/voice.ts';
import { Screen } from '../../../ui/Screen.tsx';
import { Working } from '../../../ui/Working.tsx';
import { ClaimButton } from '../ClaimButton.tsx';
import { Invitation } from '../Invitation.tsx';
import { joinRoom } from '../link/entering.ts';
import { NameForm } from '../NameForm.tsx';
import { RoomMenu } from '../RoomMenu.tsx';
import type { RoomProps } from '../seats.ts';
import { AgreedOptions, HostOptions } from './Options.tsx';
import { Players } from './Players.tsx';

function StartButton({ link, view }: RoomProps): JSX.Element {
  const isAlone = view.seats.length < PLAYER_LIMITS.min;
  const isBlocked = isAlone || link.outbox.value.some(({ type }) => type === 'start');
  return (
    <>
      {isAlone && <p class="dock-note">{t('online:lobby.alone')}</p>}
      <button
        class="button primary"
        aria-disabled={isBlocked}
        onClick={() => isBlocked || link.send({ type: 'start' })}
      >
        {t('table:setup.start')}
      </button>
    </>
  );
}

function Joining({ link, view }: RoomProps): JSX.Element {
  if (view.seats.length === PLAYER_LIMITS.max) return <p class="card">{t('online:lobby.full')}</p>;
  return <NameForm button={t('online:lobby.join')} send={(name) => joinRoom(link.code, name)} />;
}

function Dock({ link, view }: RoomProps): JSX.Element {
  if (view.seat === null) return <ClaimButton link={link} view={view} />;
  if (view.seat === view.host) return <StartButton link={link} view={view} />;
  return <Working text={t('online:lobby.waiting', { name: nameOf(view.match, view.host ?? 0) })} />;
}

export function Lobby({ link, view }: RoomProps): JSX.Element {
  const isHost = view.seat !== null && view.seat === view.host;
  const names = namesOf(view.match, [...view.seats.keys()]);
  const told = useRef(names);
  useEffect(() => {
    if (names !== told.current) announce(t('online:lobby.present', { names }));
    told.current = names;
  }, [names]);
  return (
    <Screen
      title={t('online:room', { code: showRoomCode(link.code) })}
      subtitle={t('online:lobby.seats', { taken: view.seats.length, max: PLAYER_LIMITS.max })}
      action={<RoomMenu link={link} view={view} />}
      dock={view.host !== null && <Dock link={link} view={view} />}
    >
      {view.seat === null && <Joining link={link} view={view} />}
      {view.seat !== null && (
        <section class="card" aria-label={t('online:invite.title')}>
          <Invitation code={link.code} />
        </section>
      )}
      {view.seats.length > 0 && <Players link={link} view={view} isHost={isHost} />}
      {isHost ? <HostOptions link={link} view={view} /> : <AgreedOptions view={view} />}
    </Screen>
  );
}
