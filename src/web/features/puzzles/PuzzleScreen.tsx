import '../solo/solo.css';
import { Lightbulb, Share2, SkipForward } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type RuledOut, ruleOut } from '../../../coach/guard.ts';
import type { PublicGame } from '../../../coach/types.ts';
import { describeCoachError } from '../../../language/coach/errors.ts';
import { describeDeduction, describeRuledOut } from '../../../language/coach/hint.ts';
import { describeRepeats } from '../../../language/phrases.ts';
import type { Level } from '../../../rules/board.ts';
import { ok, refuse } from '../../../rules/result.ts';
import { isComplete, type Row } from '../../../rules/row.ts';
import { Found } from '../../board/coach/Found.tsx';
import { Panel } from '../../board/coach/Panel.tsx';
import { Controls, Tool } from '../../board/editor/Controls.tsx';
import { boardMenu } from '../../board/editor/menu.ts';
import { Verdict } from '../../board/pegs/Verdict.tsx';
import { Board } from '../../board/rows/Board.tsx';
import { progressAt, setProgress } from '../../games/puzzles.ts';
import { clearEditor, useSavedEditor } from '../../games/saved-editors.ts';
import { announce } from '../../platform/announce.tsx';
import { cue } from '../../platform/feedback.ts';
import { useJob } from '../../platform/jobs.ts';
import { replace } from '../../platform/router.ts';
import { t, voice } from '../../platform/voice.ts';
import { LinkSheet } from '../../ui/LinkSheet.tsx';
import { Menu } from '../../ui/Menu.tsx';
import { NotFound } from '../../ui/Message.tsx';
import { Screen } from '../../ui/Screen.tsx';

interface PuzzleScreenProps extends PublicGame {
  readonly level: Level;
  readonly code: string;
}

/** What the coach is saying: a hint by its number, or why an answer is wrong. */
type Remark = { readonly hint: number } | { readonly wrong: RuledOut } | null;

export function PuzzleScreen({ level, code, board, rows }: PuzzleScreenProps): JSX.Element {
  const [isOwn] = useState(progressAt(level).open === code);
  const place = isOwn ? `puzzle-${level}` : 'puzzle';
  const editor = useSavedEditor(place, code, board);
  const { palette } = editor;
  const work = useJob('checkPuzzle', { board, rows });
  const [remark, setRemark] = useState<Remark>(null);
  const [latestHint, setLatestHint] = useState(0);
  const [solution, setSolution] = useState<Row | null>(null);
  const [isSharing, setSharing] = useState(false);
  if (work.output?.ok === false)
    return <NotFound text={describeCoachError(voice.value, palette, work.output.error)} />;

  const next = (): void => {
    if (isOwn) setProgress(level, { solved: progressAt(level).solved });
    replace(`puzzles/${level}`);
  };
  const answer = (row: Row): void => {
    const wrong = ruleOut(board, rows, row);
    cue(wrong ? 'refused' : 'won');
    announce(wrong ? describeRuledOut(voice.peek(), palette, wrong) : t('riddles:puzzle.won'));
    setRemark(wrong && { wrong });
    if (wrong) return;
    setSolution(row);
    clearEditor(place);
    if (isOwn) setProgress(level, { solved: progressAt(level).solved + 1 });
  };
  const frame = {
    layout: 'board',
    parent: 'puzzles',
    title: t('riddles:puzzle.title'),
    subtitle: `${t(`board.${level}`)} · ${describeRepeats(voice.value, board)}`,
  } as const;
  const linkSheet = isSharing && (
    <LinkSheet
      title={t('riddles:puzzle.share')}
      invitation={t('riddles:puzzle.invitation')}
      to={`puzzles/${code}`}
      onClose={() => setSharing(false)}
    />
  );

  if (solution) {
    const dock = (
      <div class="button-row">
        <button class="button" onClick={() => setSharing(true)}>
          {t('app:result.share')}
        </button>
        <button class="button primary" onClick={next}>
          {t('riddles:puzzle.next')}
        </button>
      </div>
    );
    return (
      <Screen key="solved" {...frame} class="result" dock={dock}>
        <Verdict headline={t('riddles:puzzle.won')} palette={palette} secret={solution} celebrate />
        <Board class="compact" pegs={board.pegs} palette={palette} rows={rows} />
        {linkSheet}
      </Screen>
    );
  }

  const hints = work.output?.value.hints ?? [];
  const hint = remark && 'hint' in remark ? remark.hint : undefined;
  const wrong = remark && 'wrong' in remark ? remark.wrong : undefined;
  const showHint = (number: number): void => {
    setLatestHint(number);
    setRemark({ hint: number });
  };
  const toggleHint = (): void => setRemark(hint === undefined ? { hint: latestHint } : null);
  const hintPanel = hint !== undefined && (
    <Panel
      title={t('riddles:puzzle.hint', { number: hint + 1 })}
      onClose={toggleHint}
      back={hint > 0 && { label: t('riddles:puzzle.previous'), run: () => showHint(hint - 1) }}
      onward={
        hint + 1 < hints.length && {
          label: t('riddles:puzzle.another'),
          run: () => showHint(hint + 1),
        }
      }
    >
      <Found work={work} palette={palette}>
        {() => hints[hint] && <p>{describeDeduction(voice.value, palette, hints[hint])}</p>}
      </Found>
    </Panel>
  );
  const wrongPanel = wrong && (
    <Panel title={t('riddles:puzzle.wrong')} isAnnounced onClose={() => setRemark(null)}>
      <p>{describeRuledOut(voice.value, palette, wrong)}</p>
    </Panel>
  );
  return (
    <Screen
      {...frame}
      action={
        <Menu
          items={[
            { icon: Share2, label: t('riddles:puzzle.share'), run: () => setSharing(true) },
            { icon: SkipForward, label: t('riddles:puzzle.skip'), run: next },
            ...boardMenu(),
          ]}
        />
      }
      aside={hintPanel || wrongPanel}
      dock={
        <Controls
          editor={editor}
          check={(row) =>
            isComplete(row) ? ok(row) : refuse({ code: 'secret-incomplete', pegs: board.pegs })
          }
          onConfirm={answer}
          notes
          shortcuts={[{ key: 'h', label: t('app:game.hint'), run: toggleHint }]}
        >
          <Tool
            icon={Lightbulb}
            label={t('app:game.hint')}
            pressed={hint !== undefined}
            onPress={toggleHint}
          />
        </Controls>
      }
    >
      <p class="dock-note">{t('riddles:puzzle.task')}</p>
      <Board
        pegs={board.pegs}
        palette={palette}
        rows={rows}
        length={rows.length + 1}
        current={editor}
        lit={wrong && 'row' in wrong ? [wrong.row] : hints[hint ?? -1]?.rows}
      />
      {linkSheet}
    </Screen>
  );
}
