import type { Hue } from '../rules/palette.ts';
import type { Language } from './languages.ts';

// Colour words live here and not in the catalogues: typed rows are read in every language at once.
const NAMES: Readonly<Record<Hue, Readonly<Record<Language, string>>>> = {
  red: { en: 'red', vi: 'đỏ', ms: 'merah', fr: 'rouge' },
  yellow: { en: 'yellow', vi: 'vàng', ms: 'kuning', fr: 'jaune' },
  blue: { en: 'blue', vi: 'xanh dương', ms: 'biru', fr: 'bleu' },
  orange: { en: 'orange', vi: 'cam', ms: 'oren', fr: 'orange' },
  purple: { en: 'purple', vi: 'tím', ms: 'ungu', fr: 'violet' },
  green: { en: 'green', vi: 'xanh lá', ms: 'hijau', fr: 'vert' },
  brown: { en: 'brown', vi: 'nâu', ms: 'coklat', fr: 'marron' },
  pink: { en: 'pink', vi: 'hồng', ms: 'merah jambu', fr: 'rose' },
  white: { en: 'white', vi: 'trắng', ms: 'putih', fr: 'blanc' },
  silver: { en: 'silver', vi: 'bạc', ms: 'perak', fr: 'argent' },
  black: { en: 'black', vi: 'đen', ms: 'hitam', fr: 'noir' },
};

// Where two markers would collide, the later colour takes another second letter.
const MARKERS: Readonly<Record<Hue, Readonly<Record<Exclude<Language, 'vi'>, string>>>> = {
  red: { en: 'RE', ms: 'ME', fr: 'RO' },
  yellow: { en: 'YE', ms: 'KU', fr: 'JA' },
  blue: { en: 'BL', ms: 'BI', fr: 'BL' },
  orange: { en: 'OR', ms: 'OR', fr: 'OR' },
  purple: { en: 'PU', ms: 'UN', fr: 'VI' },
  green: { en: 'GR', ms: 'HI', fr: 'VE' },
  brown: { en: 'BR', ms: 'CO', fr: 'MA' },
  pink: { en: 'PI', ms: 'MJ', fr: 'RS' },
  white: { en: 'WH', ms: 'PU', fr: 'BC' },
  silver: { en: 'SI', ms: 'PE', fr: 'AR' },
  black: { en: 'BK', ms: 'HT', fr: 'NO' },
};

export function hueName(hue: Hue, language: Language): string {
  return NAMES[hue][language];
}

/** The two letters on a peg. Vietnamese uses the French ones: its blue and green begin alike. */
export function hueMarker(hue: Hue, language: Language): string {
  return MARKERS[hue][language === 'vi' ? 'fr' : language];
}
