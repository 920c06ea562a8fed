import './figures.css';
import type { JSX } from 'preact';

interface FiguresProps {
  readonly figures: readonly { readonly label: string; readonly value: string | number }[];
}

/** A few headline numbers, side by side. */
export function Figures({ figures }: FiguresProps): JSX.Element {
  return (
    <dl class="figures">
      {figures.map(({ label, value }) => (
        <div key={label} class="card">
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
