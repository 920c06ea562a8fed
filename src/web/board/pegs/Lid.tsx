import { Lock } from 'lucide-preact';
import type { JSX } from 'preact';
import { describeRow } from '../../../language/phrases.ts';
import type { Palette } from '../../../rules/palette.ts';
import { isEmpty, type Row, slotsOf } from '../../../rules/row.ts';
import { t, voice } from '../../platform/voice.ts';
import { Peg } from './Peg.tsx';
import './lid.css';

interface HiddenCodeProps {
  readonly palette: Palette;
  /** What the player takes the code to be, with empty slots for the rest. */
  readonly pins: Row;
}

/** The code's slots, as they look from outside. It is never given the secret. */
export function HiddenCode({ palette, pins }: HiddenCodeProps): JSX.Element {
  return (
    <span class="cells hidden-code" aria-hidden="true">
      {slotsOf(pins).map((colour, slot) => (
        <span key={slot} class="cell">
          {colour === null ? <i /> : <Peg palette={palette} colour={colour} />}
        </span>
      ))}
    </span>
  );
}

export function Lid({ palette, pins }: HiddenCodeProps): JSX.Element {
  const name = isEmpty(pins)
    ? t('app:board.lid')
    : t('app:board.lidWithPins', { pins: describeRow(voice.value, palette, pins) });
  return (
    <div class="row lid" role="img" aria-label={name}>
      <Lock size={16} />
      <HiddenCode palette={palette} pins={pins} />
    </div>
  );
}
