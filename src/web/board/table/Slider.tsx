import type { JSX } from 'preact';
import type { Clue } from '../../../rules/clue.ts';
import './slider.css';

/** A row's two sliders, exact first: red with a square grip, then white with a round one. */
export function Sliders({ clue }: { readonly clue?: Clue }): JSX.Element {
  return (
    <span class={`sliders ${clue ? '' : 'idle'}`} aria-hidden="true">
      {(['exact', 'misplaced'] as const).map((kind) => (
        <span key={kind} class={`slider ${kind}`} style={{ '--value': clue?.[kind] ?? 0 }}>
          <b>{clue?.[kind]}</b>
        </span>
      ))}
    </span>
  );
}
