import { QrCode as QrIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { showRoomCode } from '../../../protocol/room-code.ts';
import { t } from '../../platform/voice.ts';
import { QrCode } from '../../ui/QrCode.tsx';
import { ShareButton } from '../../ui/ShareButton.tsx';
import { Working } from '../../ui/Working.tsx';
import { invitationAddress, type Address } from './address.ts';
import { useServer } from './useServer.ts';

const FOR_PHONES = 'npm start -- --host 0.0.0.0';

function Ways({ address }: { readonly address: Address }): JSX.Element {
  const [showsQrCode, setShowsQrCode] = useState(false);
  if (!('url' in address)) {
    return (
      <>
        <p class="muted">{t(`online:invite.${address.reach}`)}</p>
        {address.reach === 'loopback' && <code>{FOR_PHONES}</code>}
      </>
    );
  }
  return (
    <>
      {showsQrCode && <QrCode text={address.url} />}
      <p class="room-link">{address.url}</p>
      <div class="button-row">
        <ShareButton text={address.url} label={t('online:invite.share')} />
        <button
          class="button"
          aria-pressed={showsQrCode}
          onClick={() => setShowsQrCode(!showsQrCode)}
        >
          <QrIcon size={18} />
          {t('online:invite.qrCode')}
        </button>
      </div>
      {address.reach === 'home' && <p class="muted">{t('online:invite.home')}</p>}
    </>
  );
}

/** A room's code, link and QR code, and how far they reach. */
export function Invitation({ code }: { readonly code: string }): JSX.Element {
  const { info, askAgain } = useServer();
  return (
    <div class="invitation stack">
      <p>
        <small>{t('online:entry.code')}</small>
        <b class="room-code" translate={false}>
          {showRoomCode(code)}
        </b>
      </p>
      {typeof info === 'object' ? (
        <Ways address={invitationAddress(code, location.href, info)} />
      ) : (
        <Working
          text={t('online:connecting')}
          failure={info === 'absent' ? { retry: askAgain } : undefined}
        />
      )}
    </div>
  );
}
