import './clue.css';
import type { JSX } from 'preact';
import type { Clue } from '../../rules/clue.ts';
import { t } from '../app/voice.ts';
import { settings, type Settings } from '../settings/settings.ts';

interface CluePegsProps {
  readonly pegs: number;
  /** Absent for a row that has not been played. */
  readonly clue?: Clue;
  /** Overrides the setting, to preview a style. */
  readonly look?: Settings['clues'];
}

/** A picture of a clue. Exact marks are square and misplaced ones round, whatever their colour. */
export function CluePegs({ pegs, clue, look = settings.value.clues }: CluePegsProps): JSX.Element {
  const columns = pegs === 2 || pegs === 4 ? 2 : 3;
  if (clue && look === 'numbers') {
    return (
      <span class="clue numbers" aria-hidden="true">
        <i class="mark exact" />
        <b>{clue.exact}</b>
        <i class="mark misplaced" />
        <b>{clue.misplaced}</b>
      </span>
    );
  }
  const kindAt = (index: number): string => {
    if (!clue || index >= clue.exact + clue.misplaced) return 'unearned';
    return index < clue.exact ? 'exact' : 'misplaced';
  };
  return (
    <span
      class={`clue ${look} ${clue ? '' : 'unplayed'} ${pegs > 6 ? 'crowded' : ''}`}
      style={{ '--columns': columns }}
      aria-hidden="true"
    >
      {Array.from({ length: pegs }, (_, index) => (
        <i key={index} class={`mark ${kindAt(index)}`} />
      ))}
    </span>
  );
}

/** What the two marks mean. */
export function ClueLegend(): JSX.Element {
  return (
    <ul class="clue-legend">
      {(['exact', 'misplaced'] as const).map((kind) => (
        <li key={kind}>
          <span class={`clue single ${settings.value.clues === 'red' ? 'red' : ''}`}>
            <i class={`mark ${kind}`} />
          </span>
          <span>
            <strong>{t(`app:legend.${kind}`)}</strong> {t(`app:legend.${kind}Means`)}
          </span>
        </li>
      ))}
    </ul>
  );
}
