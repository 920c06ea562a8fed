import type { JSX } from 'preact';
import type { Sentence } from '../../../language/coach/reasoning/sentence.ts';
import type { Palette } from '../../../rules/palette.ts';
import { Peg } from '../pegs/Peg.tsx';
import './coach.css';

interface SentencesProps {
  readonly palette: Palette;
  readonly sentences: readonly Sentence[];
}

const PUNCTUATION = /^[.,;:!?\u202f]+/;

/** A line may break after a peg, and so takes the punctuation that follows it along. */
function drawPiece(palette: Palette, pieces: Sentence['pieces'], at: number): JSX.Element | string {
  const [piece = '', next] = pieces.slice(at);
  if (typeof piece === 'string')
    return typeof pieces[at - 1] === 'object' ? piece.replace(PUNCTUATION, '') : piece;
  return (
    <span key={at} class="unbroken">
      <Peg palette={palette} colour={piece.colour} />
      {typeof next === 'string' && PUNCTUATION.exec(next)?.[0]}
    </span>
  );
}

/** Sentences with their colours drawn as pegs. A screen reader hears the names. */
export function Sentences({ palette, sentences }: SentencesProps): JSX.Element {
  return (
    <>
      {sentences.map(({ pieces, text, isConclusion }) => (
        <p key={text} class={`sentence ${isConclusion ? 'conclusion' : ''}`}>
          {pieces.length === 1 ? (
            text
          ) : (
            <>
              <span class="unseen">{text}</span>
              <span aria-hidden="true">
                {pieces.map((_, at) => drawPiece(palette, pieces, at))}
              </span>
            </>
          )}
        </p>
      ))}
    </>
  );
}
