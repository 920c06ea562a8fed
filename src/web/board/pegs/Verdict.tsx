import type { ComponentChildren, JSX } from 'preact';
import type { Palette } from '../../../rules/palette.ts';
import { emptyRow, type Row } from '../../../rules/row.ts';
import { Confetti } from '../../ui/Confetti.tsx';
import { HiddenCode } from './Lid.tsx';
import { PegRow } from './Peg.tsx';
import './verdict.css';

interface VerdictProps {
  readonly headline: string;
  readonly palette: Palette;
  readonly secret: Row;
  /** What makes this ending special, such as a first win. */
  readonly badge?: ComponentChildren;
  readonly celebrate: boolean;
  readonly children?: ComponentChildren;
}

/** How something ended: the lid slides off its secret. Its screen needs the class `ending`. */
export function Verdict({
  headline,
  palette,
  secret,
  badge,
  celebrate,
  children,
}: VerdictProps): JSX.Element {
  return (
    <section class="verdict" style={{ '--pegs': secret.length }}>
      {celebrate && <Confetti />}
      <div class="opening">
        <PegRow palette={palette} row={secret} />
        <HiddenCode palette={palette} pins={emptyRow(secret.length)} />
      </div>
      <h2>{headline}</h2>
      {children}
      {badge && <p class="badge">{badge}</p>}
    </section>
  );
}
