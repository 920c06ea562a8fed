import { isLabel, type Palette } from '../../rules/palette.ts';
import { rowOf, type Colour } from '../../rules/row.ts';
import { hueMarker, hueName } from '../phrases.ts';
import type { Voice } from '../voice.ts';
import type { Cause, ReadingError, Remark } from './notation.ts';

const QUOTE_LIMIT = 30;

function shorten(word: string): string {
  const characters = Array.from(word);
  return characters.length > QUOTE_LIMIT ? `${characters.slice(0, QUOTE_LIMIT).join('')}…` : word;
}

function describeCause(voice: Voice, error: Cause, palette: Palette): string {
  const { t, language } = voice;
  switch (error.code) {
    case 'unknown-word':
    case 'off-board': {
      const choices = palette.map(
        (hue, colour) => `${isLabel(hue) ? '' : `${rowOf([colour])} `}${hueName(voice, hue)}`,
      );
      return t(`reading:${error.code}`, { word: shorten(error.word), choices: choices.join(', ') });
    }
    case 'ambiguous-colour': {
      const isChoice = (colour: Colour): boolean => error.choices.includes(colour);
      const choices = palette
        .filter((_, colour) => isChoice(colour))
        .map((hue) => `${hueName(voice, hue)} (${hueMarker(voice, hue)})`);
      const either = new Intl.ListFormat(language, { type: 'disjunction' }).format(choices);
      return t('reading:ambiguous-colour', { word: shorten(error.word), choices: either });
    }
    case 'guess-length':
      return t(error.found < error.expected ? 'reading:guess-short' : 'reading:guess-long', error);
    case 'clue-unreadable':
    case 'clue-unclear':
      return t(`reading:${error.code}`, { word: shorten(error.word) });
    case 'clue-ambiguous':
      return t('reading:clue-ambiguous', { word: shorten(error.word), marks: error.count });
    default:
      return t(`reading:${error.code}`, { ...error });
  }
}

/** Why typed text was refused, with its line. The voice needs the catalogue's `reading` part. */
export function describeReadingError(voice: Voice, error: ReadingError, palette: Palette): string {
  const cause = describeCause(voice, error, palette);
  if (error.line === undefined) return cause;
  const sentence = voice.t(error.isItem ? 'reading:item' : 'reading:line', {
    line: error.line,
    cause,
  });
  return error.code === 'unknown-word' && !error.isItem
    ? `${sentence} ${voice.t('reading:comment')}`
    : sentence;
}

export function describeRemark({ t }: Voice, remark: Remark): string {
  const word = remark.code === 'note' ? shorten(remark.word) : '';
  return t(`reading:remark.${remark.code}`, { line: remark.line, word });
}
