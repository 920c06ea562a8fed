import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { emptyRow, type Row } from '../../../rules/row.ts';
import { goBack } from '../../platform/router.ts';
import { t } from '../../platform/voice.ts';
import { copyRow } from '../../board/editor/draft.ts';
import { Controls } from '../../board/editor/Controls.tsx';
import { createEditor } from '../../board/editor/editor.ts';
import { SecretSlots } from '../../board/editor/SecretPicker.tsx';
import { checkSecret } from '../../../rules/secret.ts';
import { Screen } from '../../ui/Screen.tsx';
import { boardOf, changeNotebook, currentNotebook } from '../../games/assistant.ts';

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
