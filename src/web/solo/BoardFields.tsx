import type { JSX } from 'preact';
import { describeRepeats } from '../../language/phrases.ts';
import { BOARD_LIMITS, type BoardSize } from '../../rules/board.ts';
import { t, voice } from '../app/voice.ts';
import { Stepper } from '../ui/fields.tsx';

interface BoardFieldsProps {
  readonly size: BoardSize;
  /** The numbers to offer; all four by default. */
  readonly fields?: readonly (keyof BoardSize)[];
  readonly onChange: (size: BoardSize) => void;
}

/** The numbers of a custom board. */
export function BoardFields({
  size,
  fields = ['pegs', 'colours', 'repeats', 'rows'],
  onChange,
}: BoardFieldsProps): JSX.Element {
  const change = (field: keyof BoardSize, value: number): void => {
    const next = { ...size, [field]: value };
    // "No limit" stays no limit when the row grows.
    const isUnlimited = field === 'pegs' && size.repeats >= size.pegs;
    onChange({ ...next, repeats: isUnlimited ? next.pegs : Math.min(next.repeats, next.pegs) });
  };
  return (
    <div class="card fields">
      {fields.map((field) => (
        <Stepper
          key={field}
          label={t(`app:custom.${field}`)}
          detail={field === 'repeats' ? describeRepeats(voice.value, size) : undefined}
          value={size[field]}
          min={BOARD_LIMITS[field].min}
          max={field === 'repeats' ? size.pegs : BOARD_LIMITS[field].max}
          onChange={(value) => change(field, value)}
        />
      ))}
    </div>
  );
}
