import type { JSX } from 'preact';
import './figures.css';

interface FiguresProps {
  readonly figures: readonly {
    readonly label: string;
    readonly value: string | number;
    readonly isWord?: boolean;
  }[];
}

/** A few headline numbers, side by side. */
export function Figures({ figures }: FiguresProps): JSX.Element {
  return (
    <dl class="figures">
      {figures.map(({ label, value, isWord }) => (
        <div key={label} class="card">
          <dt>{label}</dt>
          <dd class={isWord ? 'word' : undefined}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
