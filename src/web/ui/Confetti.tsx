import './confetti.css';
import type { JSX } from 'preact';

const HUES = ['red', 'yellow', 'blue', 'orange', 'purple', 'green'];

/** One short burst from the middle of its parent. */
export function Confetti(): JSX.Element {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: 36 }, (_, index) => (
        <i
          key={index}
          style={{
            // The golden angle spreads any number of pieces evenly.
            '--angle': `${index * 137.5}deg`,
            '--reach': `${70 + ((index * 37) % 110)}px`,
            background: `var(--${HUES[index % HUES.length] ?? ''})`,
          }}
        />
      ))}
    </div>
  );
}
