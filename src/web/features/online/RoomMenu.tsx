import { CircleX, LogOut, Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { boardMenu } from '../../board/editor/menu.ts';
import { t } from '../../platform/voice.ts';
import { Menu } from '../../ui/Menu.tsx';
import { ask } from '../../ui/Question.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { Invitation } from './Invitation.tsx';
import type { RoomProps } from './seats.ts';

function askToLeave({ link, view }: RoomProps): void {
  const isPlaying = view.match.turn !== null;
  ask({
    title: t('online:leave.title'),
    text: t(isPlaying ? 'online:leave.match' : 'online:leave.lobby'),
    yes: t('table:leave.yes'),
    no: t('online:leave.no'),
    drastic: true,
    onYes: () => link.send({ type: 'leave' }),
  });
}

function askToEnd({ link }: RoomProps): void {
  ask({
    title: t('table:abandon.title'),
    text: `${t('table:abandon.text')} ${t('online:vote.how')}`,
    yes: t('table:abandon.yes'),
    no: t('table:leave.no'),
    drastic: true,
    onYes: () => link.send({ type: 'end' }),
  });
}

export function RoomMenu({ link, view }: RoomProps): JSX.Element {
  const [isInviting, setInviting] = useState(false);
  const invite = { icon: Share2, label: t('online:invite.title'), run: () => setInviting(true) };
  const run = (): void => askToLeave({ link, view });
  const leave = { icon: LogOut, label: t('online:leave.item'), drastic: true, run };
  const end = {
    icon: CircleX,
    label: t('table:abandon.yes'),
    drastic: true,
    run: () => askToEnd({ link, view }),
  };
  const exits = view.match.turn ? [end, leave] : [leave];
  return (
    <>
      <Menu items={[invite, ...boardMenu('rules/table'), ...(view.seat === null ? [] : exits)]} />
      {isInviting && (
        <Sheet title={t('online:invite.title')} onClose={() => setInviting(false)}>
          <Invitation code={link.code} />
        </Sheet>
      )}
    </>
  );
}
