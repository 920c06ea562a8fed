import type { JSX } from 'preact';
import type { ScoredRow } from '../../../rules/clue.ts';
import type { Palette } from '../../../rules/palette.ts';
import { slotsOf } from '../../../rules/row.ts';
import { t } from '../../platform/voice.ts';
import { Sheet } from '../../ui/Sheet.tsx';
import { SingleMark } from './CluePegs.tsx';
import { PegRow } from './Peg.tsx';

interface ClueSheetProps {
  readonly palette: Palette;
  readonly row: ScoredRow;
  readonly index: number;
  readonly onClose: () => void;
}

/** One row's clue, in words. */
export function ClueSheet({ palette, row, index, onClose }: ClueSheetProps): JSX.Element {
  const { guess, exact, misplaced } = row;
  const placed = slotsOf(guess).filter((slot) => slot !== null).length;
  const counts = { exact, misplaced, unearned: placed - exact - misplaced };
  return (
    <Sheet title={t('app:clue.title', { row: index + 1 })} onClose={onClose}>
      <PegRow palette={palette} row={guess} class="small" />
      <ul class="clue-legend">
        {(['exact', 'misplaced', 'unearned'] as const)
          .filter((kind) => counts[kind] > 0)
          .map((kind) => (
            <li key={kind}>
              <SingleMark kind={kind} />
              {t(`app:clue.${kind}`, { count: counts[kind] })}
            </li>
          ))}
      </ul>
      <p>{t('app:clue.notWhich')}</p>
    </Sheet>
  );
}
