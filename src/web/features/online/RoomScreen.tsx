import './online.css';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { readRoomCode, showRoomCode } from '../../../protocol/room-code.ts';
import { goBack, href } from '../../platform/router.ts';
import { t } from '../../platform/voice.ts';
import { Message } from '../../ui/Message.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Working } from '../../ui/Working.tsx';
import { RoomLink } from './link/link.ts';
import { Lobby } from './lobby/Lobby.tsx';
import { EndingScreen, useEnding } from './match/Ending.tsx';
import { Commentary, OnlineMatch } from './match/OnlineMatch.tsx';
import { RoomNotices } from './notices/RoomNotices.tsx';
import type { RoomProps } from './seats.ts';
import { useOwnSeat } from './useOwnSeat.ts';

function NoRoom(): JSX.Element {
  return (
    <Screen title={t('online:noRoom')}>
      <Message text={t('refusals:no-room')}>
        <a class="button primary" href={href('online')}>
          {t('online:otherRoom')}
        </a>
      </Message>
    </Screen>
  );
}

function Stage(props: RoomProps): JSX.Element {
  const ending = useEnding(props);
  if (ending) return <EndingScreen {...props} ending={ending} />;
  return props.view.started ? <OnlineMatch {...props} /> : <Lobby {...props} />;
}

function Room({ code }: { readonly code: string }): JSX.Element {
  const link = useMemo(() => new RoomLink(code), [code]);
  const [view, state, loss] = [link.view.value, link.state.value, link.loss.value];
  useEffect(() => link.open(), [link]);
  useEffect(() => {
    if (loss === 'left') goBack('online');
  }, [loss]);
  const lostSeat = useOwnSeat(link);

  if (state === 'gone') return <NoRoom />;
  if (!view) {
    return (
      <Screen title={t('online:room', { code: showRoomCode(code) })}>
        {state === 'connecting' ? (
          <Working text={t('online:connecting')} />
        ) : (
          <Message text={t('online:unreachable')} />
        )}
      </Screen>
    );
  }
  return (
    <div class="room">
      <RoomNotices link={link} view={view} lostSeat={lostSeat} />
      {view.started && <Commentary view={view} />}
      <Stage link={link} view={view} />
    </div>
  );
}

export function RoomScreen({ address }: { readonly address: string }): JSX.Element {
  const code = readRoomCode(address);
  return code ? <Room code={code} /> : <NoRoom />;
}
