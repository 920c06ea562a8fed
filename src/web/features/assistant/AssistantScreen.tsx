import { ClipboardPaste, Eraser, KeyRound, Pencil, Plus, SlidersHorizontal } from 'lucide-preact';
import type { JSX } from 'preact';
import { describeImpossibility, describeMisscored } from '../../../language/coach/assistant.ts';
import { describeRepeats, describeSize } from '../../../language/phrases.ts';
import { Found } from '../../board/coach/Found.tsx';
import { CluePegs } from '../../board/pegs/CluePegs.tsx';
import { Board } from '../../board/rows/Board.tsx';
import type { Margins } from '../../board/rows/rows.tsx';
import { boardOf, changeBoardCopy, currentBoardCopy } from '../../games/assistant.ts';
import { useJob } from '../../platform/jobs.ts';
import { go, href } from '../../platform/router.ts';
import { t, voice } from '../../platform/voice.ts';
import { CardLink } from '../../ui/CardLink.tsx';
import { Menu } from '../../ui/Menu.tsx';
import { ask } from '../../ui/Question.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Findings } from './Findings.tsx';

function askToClear(): void {
  ask({
    title: t('coachWeb:assistant.clear.title'),
    text: t('coachWeb:assistant.clear.text'),
    yes: t('coachWeb:assistant.clear.yes'),
    no: t('app:cancel'),
    drastic: true,
    onYes: () => changeBoardCopy({ rows: [], secret: undefined }),
  });
}

export function AssistantScreen(): JSX.Element {
  const copy = currentBoardCopy();
  const { palette, rows, secret } = copy;
  const board = boardOf(copy);
  const work = useJob('assist', { board, rows, secret });
  const diagnosis = work.output?.ok ? work.output.value : undefined;
  const noteOn = (index: number): string | undefined => {
    const misscored = diagnosis?.misscored?.find(({ row }) => row === index);
    if (misscored) return describeMisscored(voice.value, misscored);
    const impossible = diagnosis?.impossible.find(({ row }) => row === index);
    return impossible && describeImpossibility(voice.value, impossible);
  };
  const margins = (index: number): Margins => ({
    before: (
      <a
        class="icon-button copy"
        href={href(`assistant/edit/${index + 1}`)}
        aria-label={t('coachWeb:assistant.edit', { row: index + 1 })}
      >
        <Pencil size={16} />
        <small aria-hidden="true">{index + 1}</small>
      </a>
    ),
    after: <CluePegs pegs={board.pegs} clue={rows[index]} />,
    note: noteOn(index),
  });
  const blamed =
    diagnosis?.misscored ??
    (diagnosis?.impossible.length ? diagnosis.impossible : diagnosis?.suspects.slice(0, 1));
  return (
    <Screen
      title={t('app:link.assistant')}
      class="assistant"
      isTab
      action={
        <Menu
          items={[
            {
              icon: KeyRound,
              label: t('coachWeb:assistant.known.title'),
              run: () => go('assistant/code'),
            },
            {
              icon: Eraser,
              label: t('coachWeb:assistant.clear.yes'),
              drastic: true,
              run: askToClear,
            },
          ]}
        />
      }
      dock={
        <div class="button-row">
          <a class="button" href={href('assistant/paste')}>
            <ClipboardPaste size={18} />
            {t('coachWeb:assistant.paste.short')}
          </a>
          {diagnosis?.status === 'solved' ? (
            <button class="button primary" onClick={askToClear}>
              {t('coachWeb:assistant.clear.yes')}
            </button>
          ) : (
            <a class="button primary" href={href('assistant/add')}>
              <Plus size={18} />
              {t('coachWeb:assistant.add')}
            </a>
          )}
        </div>
      }
    >
      <CardLink
        to="assistant/board"
        icon={SlidersHorizontal}
        title={describeSize(voice.value, board)}
        detail={describeRepeats(voice.value, board)}
      />
      {rows.length === 0 ? (
        <p class="muted">{t('coachWeb:assistant.empty')}</p>
      ) : (
        <Board
          class="compact"
          pegs={board.pegs}
          palette={palette}
          rows={rows}
          margins={margins}
          lit={blamed?.map(({ row }) => row)}
        />
      )}
      <section class="card findings" aria-live="polite">
        <Found work={work} palette={palette}>
          {(found) => <Findings copy={copy} diagnosis={found} />}
        </Found>
      </section>
    </Screen>
  );
}
