// The ways on when a room is held up.
import { Bot, CircleX, Crown, Hourglass, UserX } from 'lucide-preact';
import type { JSX } from 'preact';
import { FOUNDER } from '../../../../protocol/view.ts';
import { t } from '../../../platform/voice.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { ownBoard } from '../race/own-board.ts';
import { isFinished, nameOfSeat, namesOfKeys, seatAt, type RoomProps } from '../seats.ts';
import { MoveButton } from './MoveButton.tsx';

export function Absence({ link, view }: RoomProps): JSX.Element | null {
  const own = seatAt(view, view.seat);
  if (!own) return null;
  // Opening the room is no sign of being back: a phone does that by itself.
  if (own.standIn || own.left) {
    const isStoodIn = own.standIn && !isFinished(view);
    return (
      <Notice
        icon={isStoodIn ? Bot : UserX}
        text={t(`online:notice.${isStoodIn ? 'stoodIn' : 'youAreAway'}`)}
      >
        <MoveButton link={link} label={t('online:notice.back')} action={{ type: 'return' }} />
      </Notice>
    );
  }
  if ('race' in view) {
    const host = seatAt(view, view.host);
    if (!host || host === own) return null;
    const isFounder = own.key === FOUNDER;
    const isRacing = ownBoard(view)?.status === 'playing';
    if (!isFounder && (host.connected || !view.overdue || isRacing)) return null;
    const name = nameOfSeat(host);
    return (
      <Notice
        icon={Crown}
        text={t(`online:notice.${isFounder ? 'hostStandsIn' : 'hostAway'}`, { name })}
      >
        <MoveButton
          link={link}
          label={t('online:notice.takeHost')}
          action={{ type: 'take-host' }}
        />
      </Notice>
    );
  }
  if (view.match.finished) {
    const gone = view.seats.filter(({ left }) => left).map(nameOfSeat);
    const text = gone.map((name) => t('online:notice.left', { name })).join(' ');
    return text ? <Notice icon={UserX} text={text} /> : null;
  }
  const awaited = seatAt(view, view.started ? view.match.turn?.seat : view.host);
  if (!awaited || awaited.standIn || !(awaited.left || view.overdue)) return null;
  if (awaited === own) {
    const isWatched = view.seats.some((seat) => seat !== own && seat.connected);
    const text = t(`online:notice.${view.started ? 'awaited' : 'hostAwaited'}`);
    return isWatched ? <Notice icon={Hourglass} text={text} /> : null;
  }
  const name = nameOfSeat(awaited);
  return view.started ? (
    <Notice icon={Hourglass} text={t(`online:notice.${awaited.left ? 'left' : 'slow'}`, { name })}>
      <MoveButton
        link={link}
        label={t('online:notice.standIn')}
        action={{ type: 'stand-in', player: awaited.key }}
      />
    </Notice>
  ) : (
    <Notice
      icon={Crown}
      text={t(`online:notice.${awaited.connected ? 'hostIdle' : 'hostAway'}`, { name })}
    >
      <MoveButton link={link} label={t('online:notice.takeHost')} action={{ type: 'take-host' }} />
    </Notice>
  );
}

export function EndVote({ link, view }: RoomProps): JSX.Element | null {
  const own = seatAt(view, view.seat);
  if (!own || !view.endVote) return null;
  const { agreed, awaited } = view.endVote;
  const hasAgreed = agreed.includes(own.key);
  const isWaiting = hasAgreed && awaited.length > 0;
  const wording = isWaiting ? 'waiting' : hasAgreed ? 'unopposed' : 'asked';
  const names = namesOfKeys(view, hasAgreed ? awaited : agreed);
  return (
    <Notice icon={CircleX} text={t(`online:vote.${wording}`, { names })}>
      <div class="notice-choices">
        <MoveButton link={link} label={t('table:leave.no')} action={{ type: 'play-on' }} />
        {!isWaiting && (
          <MoveButton link={link} label={t('table:abandon.yes')} action={{ type: 'end' }} />
        )}
      </div>
    </Notice>
  );
}
