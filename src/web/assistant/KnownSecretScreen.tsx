import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { emptyRow, type Row } from '../../rules/row.ts';
import { goBack } from '../app/router.ts';
import { t } from '../app/voice.ts';
import { copyRow } from '../board/draft.ts';
import { Controls } from '../board/Controls.tsx';
import { createEditor } from '../board/editor.ts';
import { SecretSlots } from '../board/SecretPicker.tsx';
import { checkSecret } from '../../rules/secret.ts';
import { Screen } from '../ui/Screen.tsx';
import { boardOf, changeNotebook, currentNotebook } from './notebook.ts';

export function KnownSecretScreen(): JSX.Element {
  const notebook = currentNotebook();
  const board = boardOf(notebook);
  const editor = useMemo(
    () =>
      createEditor(notebook.palette, {
        draft: copyRow(notebook.secret ?? emptyRow(board.pegs)),
        crossed: [],
      }),
    [],
  );
  const save = (secret: Row): void => {
    changeNotebook({ secret });
    goBack('assistant');
  };
  return (
    <Screen
      layout="board"
      title={t('coachWeb:assistant.known.title')}
      parent="assistant"
      dock={
        <Controls
          editor={editor}
          check={(row) => checkSecret(board, row)}
          onConfirm={save}
          confirmLabel={t('coachWeb:assistant.known.check')}
        />
      }
    >
      <div class="stage">
        <p>{t('coachWeb:assistant.known.text')}</p>
        <SecretSlots board={board} editor={editor} />
      </div>
    </Screen>
  );
}
