import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { describeError } from '../../../language/errors.ts';
import { describeClue } from '../../../language/phrases.ts';
import { type Board, BOARDS, type Level, LEVELS } from '../../../rules/board.ts';
import { score } from '../../../rules/clue.ts';
import { paletteOf } from '../../../rules/palette.ts';
import { emptyRow } from '../../../rules/row.ts';
import { checkSecret } from '../../../rules/secret.ts';
import { erase } from '../../board/editor/draft.ts';
import { createEditor, editorWith } from '../../board/editor/editor.ts';
import { editingKeys } from '../../board/editor/keys.ts';
import { PaletteBar } from '../../board/editor/PaletteBar.tsx';
import { Slots } from '../../board/editor/Slots.tsx';
import { CluePegs } from '../../board/pegs/CluePegs.tsx';
import { t, voice } from '../../platform/voice.ts';
import { Choice } from '../../ui/fields.tsx';
import { useKeys } from '../../ui/keys.ts';

/** Any secret against any guess. One draft spans both rows, so the selection flows between them. */
function Trial({ board }: { readonly board: Board }): JSX.Element {
  const { pegs } = board;
  const editor = useMemo(() => {
    return createEditor(paletteOf(board), editorWith('123456'.slice(0, pegs) + emptyRow(pegs)));
  }, [board]);
  const [hasFocus, setFocus] = useState(false);
  useKeys(hasFocus ? editingKeys(editor) : {});
  const { row } = editor.state.value.draft;
  const secret = checkSecret({ ...board, repeats: pegs }, row.slice(0, pegs));
  const clue = secret.ok ? score(secret.value, row.slice(pegs)) : undefined;
  return (
    <div
      class="card sandbox"
      style={{ '--pegs': pegs }}
      tabIndex={-1}
      onFocusIn={() => setFocus(true)}
      onFocusOut={() => setFocus(false)}
      onPointerDown={(event) => event.currentTarget.focus({ preventScroll: true })}
    >
      <h3>{t('guide:secret')}</h3>
      <Slots editor={editor} label={t('guide:secret')} count={pegs} />
      <h3>{t('guide:guess')}</h3>
      <Slots editor={editor} label={t('guide:guess')} first={pegs} count={pegs} />
      <div class="sandbox-clue">
        <CluePegs pegs={pegs} clue={clue} />
        <p aria-live="polite">
          {clue && describeClue(voice.value, clue)}
          {!secret.ok && describeError(voice.value, secret.error)}
        </p>
        <button class="button" data-repeats onClick={() => editor.edit(erase)}>
          {t('app:board.erase')}
        </button>
      </div>
      <PaletteBar editor={editor} />
    </div>
  );
}

export function Sandbox(): JSX.Element {
  const [level, setLevel] = useState<Level>('medium');
  return (
    <>
      <Choice
        label={t('guide:level')}
        value={level}
        options={LEVELS.map((value) => ({ value, label: t(`board.${value}`) }))}
        onChange={setLevel}
      />
      <Trial board={BOARDS[level]} />
    </>
  );
}
