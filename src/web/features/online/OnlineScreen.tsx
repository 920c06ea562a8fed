import './online.css';
import { DoorOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { readRoomCode, showRoomCode } from '../../../protocol/room-code.ts';
import { namesOf } from '../../board/table/names.ts';
import { go } from '../../platform/router.ts';
import { t } from '../../platform/voice.ts';
import { CardLink } from '../../ui/CardLink.tsx';
import { Message } from '../../ui/Message.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Working } from '../../ui/Working.tsx';
import { openRoom } from './link/entering.ts';
import { forgetOldTickets, ownRooms } from './link/tickets.ts';
import { NameForm } from './NameForm.tsx';
import { TextForm } from './TextForm.tsx';
import { useServer } from './useServer.ts';

const ROOMS_SHOWN = 5;

const roomPath = (code: string): string => `room/${showRoomCode(code)}`;

/** Kept for a player who comes back to correct it. */
let typedCode = '';

function CodeForm(): JSX.Element {
  const [isWrong, setWrong] = useState(false);
  return (
    <TextForm
      label={t('online:entry.code')}
      button={t('online:entry.find')}
      initial={typedCode}
      problem={isWrong ? t('online:entry.badCode') : null}
      input={{ autocomplete: 'off', autocapitalize: 'characters', placeholder: 'BCDF-2345' }}
      onEdit={(text) => {
        typedCode = text;
        setWrong(false);
      }}
      onSubmit={(text) => {
        const code = readRoomCode(text);
        if (code) go(roomPath(code));
        else setWrong(true);
      }}
    />
  );
}

function OwnRooms(): JSX.Element | null {
  const rooms = ownRooms().slice(0, ROOMS_SHOWN);
  if (rooms.length === 0) return null;
  return (
    <section class="stack">
      <h2 class="section-title">{t('online:entry.yours')}</h2>
      {rooms.map(({ code, players = [] }) => (
        <CardLink
          key={code}
          to={roomPath(code)}
          icon={DoorOpen}
          title={t('online:room', { code: showRoomCode(code) })}
          detail={namesOf({ players }, [...players.keys()])}
        />
      ))}
    </section>
  );
}

/** The way in: open a room, join one by its code, or go back to one. */
export function OnlineScreen(): JSX.Element {
  const { info, askAgain } = useServer();
  useEffect(forgetOldTickets, []);
  return (
    <Screen title={t('table:way.online.title')} parent="friends">
      {info === 'asking' && <Working text={t('online:connecting')} />}
      {info === 'absent' && (
        <Message text={t('online:entry.noServer')}>
          <button class="button primary" onClick={askAgain}>
            {t('app:work.retry')}
          </button>
        </Message>
      )}
      {typeof info === 'object' && (
        <>
          <OwnRooms />
          <p class="muted">{t('online:entry.about')}</p>
          <NameForm
            button={t('online:entry.create')}
            send={openRoom}
            onDone={(code) => go(roomPath(code))}
          />
          <CodeForm />
        </>
      )}
    </Screen>
  );
}
