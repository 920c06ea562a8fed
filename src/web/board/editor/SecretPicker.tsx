import './secret.css';
import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import { describeError } from '../../../language/errors.ts';
import type { Board } from '../../../rules/board.ts';
import type { Row } from '../../../rules/row.ts';
import { checkSecret, randomSecret } from '../../../rules/secret.ts';
import { secureRandom } from '../../../system/secure-random.ts';
import { t, voice } from '../../platform/voice.ts';
import { Controls, Tool } from './Controls.tsx';
import { copyRow } from './draft.ts';
import type { Editor } from './editor.ts';
import { Slots } from './Slots.tsx';

interface SecretProps {
  readonly board: Board;
  readonly editor: Editor;
}

/** The slots in which a person sets a secret, and what is wrong with it once it is full. */
export function SecretSlots({ board, editor }: SecretProps): JSX.Element {
  const checked = checkSecret(board, editor.state.value.draft.row);
  const problem = !checked.ok && checked.error.code === 'secret-repeats' ? checked.error : null;
  return (
    <div class="secret-picker" style={{ '--pegs': board.pegs }}>
      <Slots editor={editor} label={t('screens:secret.title')} />
      <p class="problem" aria-live="polite">
        {problem && describeError(voice.value, problem, editor.palette)}
      </p>
    </div>
  );
}

interface SecretControlsProps extends SecretProps {
  readonly label: string;
  readonly onSecret: (secret: Row) => void;
}

export function SecretControls({
  board,
  editor,
  label,
  onSecret,
}: SecretControlsProps): JSX.Element {
  const spin = (): void => editor.edit(() => copyRow(randomSecret(board, secureRandom)));
  return (
    <Controls
      editor={editor}
      check={(row) => checkSecret(board, row)}
      onConfirm={onSecret}
      confirmLabel={label}
      shortcuts={[{ key: 'r', label: t('screens:secret.random'), run: spin }]}
    >
      <Tool icon={Dices} label={t('screens:secret.random')} repeats onPress={spin} />
    </Controls>
  );
}
