import type { JSX } from 'preact';
import type { Palette } from '../../../rules/palette.ts';
import type { Row } from '../../../rules/row.ts';
import { PegRow } from './Peg.tsx';

export function SecretList({
  palette,
  secrets,
}: {
  readonly palette: Palette;
  readonly secrets: readonly Row[];
}): JSX.Element {
  return (
    <ul class="secret-list">
      {secrets.map((secret) => (
        <li key={secret}>
          <PegRow palette={palette} row={secret} />
        </li>
      ))}
    </ul>
  );
}
