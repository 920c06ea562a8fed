import type { JSX } from 'preact';
import { joinRoom } from '../../../games/rooms/entering.ts';
import { NameForm } from '../../../games/rooms/NameForm.tsx';
import { t } from '../../../platform/voice.ts';
import { type RoomProps, seatLimitsOf } from '../seats.ts';

export function Joining({
  link,
  view,
  label,
}: RoomProps & { readonly label?: string }): JSX.Element {
  if (view.seats.length >= seatLimitsOf(view).max)
    return <p class="card">{t('online:lobby.full')}</p>;
  return (
    <NameForm button={label ?? t('online:lobby.join')} send={(name) => joinRoom(link.code, name)} />
  );
}
