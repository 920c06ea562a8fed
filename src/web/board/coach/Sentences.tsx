import type { JSX } from 'preact';
import type { Sentence } from '../../../language/coach/reasoning/sentence.ts';
import type { Palette } from '../../../rules/palette.ts';
import { Peg } from '../pegs/Peg.tsx';
import './coach.css';

interface SentencesProps {
  readonly palette: Palette;
  readonly sentences: readonly Sentence[];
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
                {pieces.map((piece, at) =>
                  typeof piece === 'string' ? (
                    piece
                  ) : (
                    <Peg key={at} palette={palette} colour={piece.colour} />
                  ),
                )}
              </span>
            </>
          )}
        </p>
      ))}
    </>
  );
}
