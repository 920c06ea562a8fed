import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { describeCoachError } from '../../../language/coach/errors.ts';
import { describeRow } from '../../../language/phrases.ts';
import { describeReadingError } from '../../../language/reading/describe.ts';
import { readRows, ROW_LIMIT } from '../../../language/reading/text.ts';
import { rowOf } from '../../../rules/row.ts';
import { Board } from '../../board/rows/Board.tsx';
import { changeBoardCopy, currentBoardCopy } from '../../games/assistant.ts';
import { goBack } from '../../platform/router.ts';
import { t, voice } from '../../platform/voice.ts';
import { Screen } from '../../ui/Screen.tsx';

/** Rows as text, shown back as they were understood before any is added. */
export function PasteScreen(): JSX.Element {
  const { pegs, palette, rows } = currentBoardCopy();
  const { language } = voice.value;
  const [text, setText] = useState('');
  const read = useMemo(() => readRows(text, { pegs, palette, language }), [text, language]);
  const added = read.ok
    ? read.value.map(({ guess, exact, misplaced }) => ({ guess, exact, misplaced }))
    : [];
  const tooMany =
    rows.length + added.length > ROW_LIMIT &&
    describeCoachError(voice.value, palette, { code: 'too-many-rows', max: ROW_LIMIT });
  const problem =
    read.ok || text.trim() === ''
      ? tooMany
      : describeReadingError(voice.value, read.error, palette);
  const canAdd = !problem && added.length > 0;
  const add = (): void => {
    if (!canAdd) return;
    changeBoardCopy({ rows: [...rows, ...added] });
    setText('');
    goBack('assistant');
  };
  const sample = rowOf(Array.from({ length: pegs }, (_, slot) => slot % palette.length));
  return (
    <Screen
      title={t('coachWeb:assistant.paste.title')}
      parent="assistant"
      class="assistant"
      dock={
        <button
          class="button primary"
          aria-disabled={!canAdd}
          aria-describedby="paste-verdict"
          onClick={add}
        >
          {canAdd
            ? t('coachWeb:assistant.paste.add', { count: added.length })
            : t('coachWeb:assistant.paste.none')}
        </button>
      }
    >
      <label class="stack">
        <span class="muted">{t('coachWeb:assistant.paste.text')}</span>
        <textarea
          class="text-input"
          rows={5}
          placeholder={`${sample} 1,0\n${describeRow(voice.value, palette, sample)} = 1 0`}
          autocapitalize="none"
          spellcheck={false}
          aria-invalid={!!problem}
          aria-describedby="paste-verdict"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <p id="paste-verdict" class={problem ? 'problem' : 'section-title'} aria-live="polite">
        {problem || (canAdd && t('coachWeb:assistant.paste.understood'))}
      </p>
      {canAdd && <Board class="compact" pegs={pegs} palette={palette} rows={added} />}
    </Screen>
  );
}
