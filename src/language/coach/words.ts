// Pieces that the coach's sentences share. Every function in this folder needs the `coach` part.
import type { Palette } from '../../rules/palette.ts';
import type { Colour } from '../../rules/row.ts';
import { describeSlot } from '../phrases.ts';
import type { Voice } from '../voice.ts';

/** A colour as a noun: "green", "le vert", "l’orange". French then has nothing to agree with it. */
export function colourNoun(voice: Voice, palette: Palette, colour: Colour): string {
  const name = describeSlot(voice, palette, colour);
  return voice.t(/^[aeiou]/.test(name) ? 'coach:noun.vowel' : 'coach:noun.plain', { name });
}

export function capitalise({ language }: Voice, sentence: string): string {
  return sentence.charAt(0).toLocaleUpperCase(language) + sentence.slice(1);
}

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
