import { Bot, CircleAlert, Crown, Hourglass, UserRoundSearch, UserX, WifiOff } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Action } from '../../protocol/requests.ts';
import type { ClaimView } from '../../protocol/view.ts';
import { t } from '../app/voice.ts';
import { Notice } from '../ui/Notice.tsx';
import { describeFailure } from './failures.ts';
import { nameOfSeat, seatAt, type RoomProps } from './seats.ts';

interface MoveButtonProps extends Pick<RoomProps, 'link'> {
  readonly label: string;
  readonly action: Action;
}

function MoveButton({ link, label, action }: MoveButtonProps): JSX.Element {
  return (
    <button class="button" onClick={() => link.send(action)}>
      {label}
    </button>
  );
}

function Connection({ link }: RoomProps): JSX.Element | null {
  if (link.state.value === 'replaced') {
    return (
      <Notice icon={WifiOff} text={t('online:notice.replaced')}>
        <button class="button" onClick={() => link.reconnect()}>
          {t('online:notice.playHere')}
        </button>
      </Notice>
    );
  }
  if (link.state.value !== 'reconnecting' && !link.isResending.value) return null;
  const isSending = link.outbox.value.length > 0;
  return (
    <Notice icon={WifiOff} text={t(`online:notice.${isSending ? 'resending' : 'reconnecting'}`)} />
  );
}

function Claim({
  link,
  view,
  claim,
}: RoomProps & { readonly claim: ClaimView }): JSX.Element | null {
  const seat = view.seats.find(({ key }) => key === claim.player);
  if (!seat) return null;
  const name = nameOfSeat(seat);
  if (claim.yours) return <Notice icon={Hourglass} text={t('online:claim.waiting', { name })} />;
  if (view.seat === null) return null;
  const wording = seat === seatAt(view, view.seat) ? 'own' : seat.connected ? 'connected' : 'away';
  return (
    <Notice icon={UserRoundSearch} text={t(`online:claim.${wording}`, { name })}>
      <div class="notice-choices">
        <MoveButton
          link={link}
          label={t('online:claim.decline')}
          action={{ type: 'decline', claim: claim.key }}
        />
        <MoveButton
          link={link}
          label={t('online:claim.approve')}
          action={{ type: 'approve', claim: claim.key }}
        />
      </div>
    </Notice>
  );
}

/** The way on when the room is held up by someone who is not there. */
function Absence({ link, view }: RoomProps): JSX.Element | null {
  const own = seatAt(view, view.seat);
  if (!own) return null;
  if (view.match.finished) {
    const gone = view.seats.filter(({ left }) => left).map(nameOfSeat);
    const text = gone.map((name) => t('online:notice.left', { name })).join(' ');
    return text ? <Notice icon={UserX} text={text} /> : null;
  }
  if (own.standIn) {
    return (
      <Notice icon={Bot} text={t('online:notice.stoodIn')}>
        <MoveButton link={link} label={t('online:notice.back')} action={{ type: 'return' }} />
      </Notice>
    );
  }
  const awaited = seatAt(view, view.started ? view.match.turn?.seat : view.host);
  if (
    awaited === own &&
    view.started &&
    view.overdue &&
    view.seats.some((seat) => seat !== own && seat.connected)
  ) {
    return <Notice icon={Hourglass} text={t('online:notice.awaited')} />;
  }
  if (!awaited || awaited === own || awaited.standIn) return null;
  const name = nameOfSeat(awaited);
  if (!view.started) {
    return view.overdue && !awaited.connected ? (
      <Notice icon={Crown} text={t('online:notice.hostAway', { name })}>
        <MoveButton
          link={link}
          label={t('online:notice.takeHost')}
          action={{ type: 'take-host' }}
        />
      </Notice>
    ) : null;
  }
  return awaited.left || view.overdue ? (
    <Notice icon={Hourglass} text={t(`online:notice.${awaited.left ? 'left' : 'slow'}`, { name })}>
      <MoveButton
        link={link}
        label={t('online:notice.standIn')}
        action={{ type: 'stand-in', player: awaited.key }}
      />
    </Notice>
  ) : null;
}

/** What needs a player's eye, above whichever screen the room shows. */
export function RoomNotices({ link, view }: RoomProps): JSX.Element {
  const [refusal, loss] = [link.refusal.value, link.loss.value];
  return (
    <aside class="notices" aria-label={t('online:notice.title')}>
      <Connection link={link} view={view} />
      {refusal && (
        <Notice
          icon={CircleAlert}
          text={describeFailure(refusal)}
          onDismiss={() => (link.refusal.value = null)}
        />
      )}
      {loss && loss !== 'left' && (
        <Notice
          icon={UserX}
          text={t(`online:notice.${loss}`)}
          onDismiss={() => (link.loss.value = null)}
        />
      )}
      {view.claims.map((claim) => (
        <Claim key={claim.key} link={link} view={view} claim={claim} />
      ))}
      <Absence link={link} view={view} />
    </aside>
  );
}
