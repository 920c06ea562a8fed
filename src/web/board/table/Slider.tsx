import './slider.css';
import type { JSX } from 'preact';

interface SliderProps {
  readonly kind: 'exact' | 'misplaced';
  /** Absent for a row that has no clue yet. */
  readonly value?: number;
}

/** One of a row's two sliders: red with a square grip for exact, white with a round one for misplaced. */
export function Slider({ kind, value }: SliderProps): JSX.Element {
  return (
    <span class={`slider ${kind} ${value === undefined ? 'idle' : ''}`} aria-hidden="true">
      <span class="slider-track">
        <i style={{ '--value': value ?? 0 }} />
      </span>
      <b>{value}</b>
    </span>
  );
}
