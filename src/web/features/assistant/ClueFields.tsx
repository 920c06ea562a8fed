import type { JSX } from 'preact';
import type { Board } from '../../../rules/board.ts';
import type { Clue } from '../../../rules/clue.ts';
import { refuse, type Result } from '../../../rules/result.ts';
import { isEmpty, type Row } from '../../../rules/row.ts';
import { checkGuess } from '../../../rules/secret.ts';
import { t } from '../../platform/voice.ts';
import { Choice } from '../../ui/fields.tsx';

export function checkEntered(board: Board, row: Row): Result<Row> {
  return isEmpty(row) ? refuse({ code: 'row-empty' }) : checkGuess(board, row);
}

interface ClueFieldsProps {
  readonly pegs: number;
  readonly clue: Clue | undefined;
  readonly onChange: (clue: Clue) => void;
}

/** A clue by tapping. Choosing one number is enough: the other is then 0. */
export function ClueFields({ pegs, clue, onChange }: ClueFieldsProps): JSX.Element {
  return (
    <>
      {(['exact', 'misplaced'] as const).map((kind) => (
        <Choice
          key={kind}
          label={`${t(`app:legend.${kind}`)} ${t(`app:legend.${kind}Means`)}`}
          value={clue?.[kind] ?? -1}
          options={Array.from({ length: pegs + 1 }, (_, value) => ({
            value,
            label: String(value),
          }))}
          onChange={(value) => onChange({ exact: 0, misplaced: 0, ...clue, [kind]: value })}
        />
      ))}
    </>
  );
}
