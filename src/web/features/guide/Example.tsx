import type { JSX } from 'preact';
import { describeClue } from '../../../language/phrases.ts';
import { score } from '../../../rules/clue.ts';
import type { Palette } from '../../../rules/palette.ts';
import type { Row } from '../../../rules/row.ts';
import { CluePegs } from '../../board/pegs/CluePegs.tsx';
import { PegRow } from '../../board/pegs/Peg.tsx';
import { t, voice } from '../../platform/voice.ts';

interface ExampleProps {
  readonly palette: Palette;
  readonly secret: Row;
  readonly guess: Row;
  readonly lesson: string;
}

/** A worked example. Its clue comes from the rules, so it cannot disagree with the game. */
export function Example({ palette, secret, guess, lesson }: ExampleProps): JSX.Element {
  const clue = score(secret, guess);
  return (
    <figure class="card example">
      <div class="example-rows">
        <span>{t('guide:secret')}</span>
        <PegRow palette={palette} row={secret} />
        <span />
        <span>{t('guide:guess')}</span>
        <PegRow palette={palette} row={guess} />
        <CluePegs pegs={secret.length} clue={clue} />
      </div>
      <figcaption>
        <strong>{describeClue(voice.value, clue)}.</strong> {lesson}
      </figcaption>
    </figure>
  );
}
