import './verdict.css';
import type { JSX } from 'preact';
import type { Palette } from '../../../rules/palette.ts';
import type { Row } from '../../../rules/row.ts';
import { Confetti } from '../../ui/Confetti.tsx';
import { PegRow } from './Peg.tsx';

interface VerdictProps {
  readonly headline: string;
  readonly lead?: string;
  readonly palette: Palette;
  readonly secret: Row;
  readonly remark?: string;
  readonly celebrate: boolean;
}

/** How something ended, around its secret. */
export function Verdict({
  headline,
  lead,
  palette,
  secret,
  remark,
  celebrate,
}: VerdictProps): JSX.Element {
  return (
    <section class="verdict" style={{ '--pegs': secret.length }}>
      {celebrate && <Confetti />}
      <h2>{headline}</h2>
      {lead && <p>{lead}</p>}
      <PegRow palette={palette} row={secret} class="revealed" />
      {remark && <p>{remark}</p>}
    </section>
  );
}
