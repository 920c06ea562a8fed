// A mark under each peg. Only the first steps draw marks in line with the slots.

import type { JSX } from 'preact';
import type { Row } from '../../../../rules/row.ts';
import { type MarkKind, SingleMark } from '../../../board/pegs/CluePegs.tsx';
import { t } from '../../../platform/voice.ts';

/** The mark that each peg of a guess earns. Of two pegs that could earn one, the first does. */
export function marksOf(secret: Row, guess: Row): MarkKind[] {
  const unmatched = Array.from(secret).filter((peg, slot) => peg !== guess[slot]);
  return Array.from(guess, (peg, slot) => {
    if (peg === secret[slot]) return 'exact';
    const at = unmatched.indexOf(peg);
    if (at < 0) return 'unearned';
    unmatched.splice(at, 1);
    return 'misplaced';
  });
}

const ORDER: readonly MarkKind[] = ['exact', 'misplaced', 'unearned'];

interface PegMarksProps {
  readonly pegs: number;
  /** As far as they are known. */
  readonly marks: readonly MarkKind[];
  /** They leave their pegs, and gather at the right as a clue does. */
  readonly isGathered?: boolean;
}

export function PegMarks({ pegs, marks, isGathered }: PegMarksProps): JSX.Element {
  const sorted = [...marks.keys()].sort(
    (one, other) =>
      ORDER.indexOf(marks[one] ?? 'unearned') - ORDER.indexOf(marks[other] ?? 'unearned'),
  );
  const names = (isGathered ? sorted.map((slot) => marks[slot] ?? 'unearned') : marks).map((kind) =>
    t(`learn:first.${kind}`),
  );
  return (
    <span
      class={`peg-marks ${isGathered ? 'gathered' : ''}`}
      role="img"
      aria-label={`${t('learn:first.marks')}: ${names.join(', ')}`}
    >
      {Array.from({ length: pegs }, (_, slot) => {
        const [kind, place] = [marks[slot], sorted.indexOf(slot)];
        return (
          <span
            key={slot}
            style={{ '--slot': slot, '--across': place % 2, '--down': Math.floor(place / 2) }}
          >
            {kind ? <SingleMark kind={kind} /> : slot === marks.length && '?'}
          </span>
        );
      })}
    </span>
  );
}
