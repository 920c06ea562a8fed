import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { isComplete, type Row } from '../../../../rules/row.ts';
import { createEditor, emptyEditor } from '../../../board/editor/editor.ts';
import { editingKeys } from '../../../board/editor/keys.ts';
import { PaletteBar } from '../../../board/editor/PaletteBar.tsx';
import { Slots } from '../../../board/editor/Slots.tsx';
import { PegRow } from '../../../board/pegs/Peg.tsx';
import { cue } from '../../../platform/feedback.ts';
import { t } from '../../../platform/voice.ts';
import { useKeys } from '../../../ui/keys.ts';
import { marksOf, PegMarks } from './PegMarks.tsx';
import { Line, PALETTE, Pegs, type StageProps, StageScreen } from './Stage.tsx';

/** Two pegs, and the code in view. */
export function CopyTheCode({
  secret,
  ...stage
}: StageProps & { readonly secret: Row }): JSX.Element {
  const editor = useMemo(() => createEditor(PALETTE.slice(0, 3), emptyEditor(2)), []);
  const { row } = editor.state.value.draft;
  const isDone = row === secret;
  useKeys(isDone ? {} : editingKeys(editor));
  // A wrong peg is selected, so that the next colour mends it.
  useLayoutEffect(() => {
    if (isDone) cue('won');
    else if (isComplete(row)) editor.edit(() => ({ row, selected: Number(row[0] === secret[0]) }));
  }, [row]);
  return (
    <StageScreen
      {...stage}
      pegs={2}
      isDone={isDone}
      dock={<PaletteBar editor={editor} />}
      prompt={t(
        isDone ? 'learn:first.same' : isComplete(row) ? 'learn:first.notSame' : 'learn:first.copy',
      )}
    >
      <Pegs label={t('learn:first.code')} row={secret} />
      <Line label={t('learn:first.guess')}>
        {isDone ? (
          <PegRow palette={PALETTE} row={row} />
        ) : (
          <Slots editor={editor} label={t('learn:first.guess')} />
        )}
      </Line>
      {isDone && (
        <Line label={t('learn:first.marks')}>
          <PegMarks pegs={2} marks={marksOf(secret, row)} />
        </Line>
      )}
    </StageScreen>
  );
}
