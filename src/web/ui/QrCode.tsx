import './share.css';
import type { JSX } from 'preact';
import { encode } from 'uqr';
import { t } from '../platform/voice.ts';

/** Always dark on white, in any theme: many cameras cannot read the reverse. */
export function QrCode({ text }: { readonly text: string }): JSX.Element {
  const { size, data } = encode(text, { ecc: 'M', border: 4 });
  const squares = data.flatMap((line, y) =>
    line.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t('screens:share.qrCode')}
    >
      <path d={squares.join('')} />
    </svg>
  );
}
