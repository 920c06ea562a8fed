// Pieces that the coach's sentences share. Every function in this folder needs the `coach` part.
import type { Voice } from '../voice.ts';

/** "3.99", or "+1.10" and "−0.09" when signed. */
export function formatDecimal({ language }: Voice, value: number, signed = false): string {
  const signDisplay = signed ? 'exceptZero' : 'auto';
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  return value.toLocaleString(language, { ...digits, signDisplay }).replace('-', '−');
}

/** A figure in rows, marked if it is an estimate: "0.31", "about 0.31". */
export function formatRows(voice: Voice, value: number, estimate: boolean): string {
  const figure = formatDecimal(voice, value);
  return estimate ? voice.t('coach:about', { figure }) : figure;
}
