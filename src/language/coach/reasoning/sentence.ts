// Sentences with pegs in them. Every function in this folder needs the `reasoning` part.
import type { Clues } from '../../../coach/reasoning/types.ts';
import type { Palette } from '../../../rules/palette.ts';
import type { Colour } from '../../../rules/row.ts';
import { capitalise, describeSlot } from '../../phrases.ts';
import type { Voice } from '../../voice.ts';

/** Who is told, and about which rows. */
export interface Scene extends Clues {
  readonly voice: Voice;
  readonly palette: Palette;
}

/** Text, or a peg to draw. */
export type Piece = string | { readonly colour: Colour };

export interface Sentence {
  readonly pieces: readonly Piece[];
  /** The same with the colours' names, for a terminal or a screen reader. */
  readonly text: string;
  readonly isConclusion: boolean;
}

// While a sentence is put together, a private-use character stands for each peg.
const FIRST_PEG = 0xe000;
const PEG = /([\ue000-\ue009])/;

export function pegSign(colour: Colour): string {
  return String.fromCharCode(FIRST_PEG + colour);
}

export function toSentence(scene: Scene, draft: string, isConclusion = false): Sentence {
  const { voice, palette } = scene;
  const pieces = capitalise(voice, draft)
    .split(PEG)
    .filter((part) => part !== '')
    .map((part): Piece => (PEG.test(part) ? { colour: part.charCodeAt(0) - FIRST_PEG } : part));
  const words = pieces.map((piece) =>
    typeof piece === 'string' ? piece : describeSlot(voice, palette, piece.colour),
  );
  return { pieces, text: capitalise(voice, words.join('')), isConclusion };
}

export function plainText(sentences: readonly Sentence[]): string {
  return sentences.map(({ text }) => text).join(' ');
}
