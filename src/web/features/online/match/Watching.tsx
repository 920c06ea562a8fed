import type { JSX } from 'preact';
import { t } from '../../../platform/voice.ts';
import { ClaimButton } from '../ClaimButton.tsx';
import type { TableProps } from '../seats.ts';

export function Watching({ link, view }: TableProps): JSX.Element {
  return (
    <div class="waiting">
      <p class="muted">{t('online:watching')}</p>
      <ClaimButton link={link} view={view} />
    </div>
  );
}
