import { renderUnicodeCompact } from 'uqr';
import type { Paint } from '../frame/context.ts';

/** The blocks are the code's light squares; with colour they are light on any terminal theme. */
export function drawQrCode(paint: Paint, text: string): string[] {
  return renderUnicodeCompact(text, { border: 2 })
    .split('\n')
    .map((line) => (paint.isColorSupported ? `\x1b[48;5;16;38;5;231m${line}\x1b[49;39m` : line));
}
