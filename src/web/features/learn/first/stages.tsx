// The first steps, for a child who reads little: one short line, and something to tap.

import { ArrowRight } from 'lucide-preact';
import { type ComponentChildren, Fragment, type JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { describeClue, describeRepeats } from '../../../../language/phrases.ts';
import { makeBoard } from '../../../../rules/board.ts';
import { type Clue, score } from '../../../../rules/clue.ts';
import type { Palette } from '../../../../rules/palette.ts';
import { ok, refuse, type Result, unwrap } from '../../../../rules/result.ts';
import { EMPTY, isComplete, type Row } from '../../../../rules/row.ts';
import { randomSecret } from '../../../../rules/secret.ts';
import { playSolo } from '../../../../rules/solo.ts';
import { secureRandom } from '../../../../system/secure-random.ts';
import { BreakingScreen } from '../../../board/breaking/BreakingScreen.tsx';
import { Controls } from '../../../board/editor/Controls.tsx';
import { copyRow } from '../../../board/editor/draft.ts';
import { createEditor, describeDraftSlot, emptyEditor } from '../../../board/editor/editor.ts';
import { editingKeys } from '../../../board/editor/keys.ts';
import { PaletteBar } from '../../../board/editor/PaletteBar.tsx';
import { Slots } from '../../../board/editor/Slots.tsx';
import { CluePegs, type MarkKind, SingleMark } from '../../../board/pegs/CluePegs.tsx';
import { HiddenCode } from '../../../board/pegs/Lid.tsx';
import { PegRow } from '../../../board/pegs/Peg.tsx';
import { Verdict } from '../../../board/pegs/Verdict.tsx';
import { Board } from '../../../board/rows/Board.tsx';
import { randomGame } from '../../../games/solo.ts';
import { announce, mention } from '../../../platform/announce.tsx';
import { cue } from '../../../platform/feedback.ts';
import { t, voice } from '../../../platform/voice.ts';
import { useEnter, useKeys } from '../../../ui/keys.ts';
import { Screen, type ScreenProps } from '../../../ui/Screen.tsx';
import { marksOf, PegMarks } from './PegMarks.tsx';

export interface StageProps {
  readonly frame: Pick<ScreenProps, 'title' | 'parent' | 'class'>;
  readonly progress: ComponentChildren;
  readonly onDone: () => void;
}

const PALETTE: Palette = ['red', 'blue', 'yellow', 'green'];
/** A first real game: 24 codes, and rows to spare. */
const FIRST_BOARD = unwrap(makeBoard({ pegs: 3, colours: 4, repeats: 1, rows: 12 }));

interface StageScreenProps extends StageProps {
  readonly prompt: string;
  readonly pegs: number;
  /** What to tap, until the task is done and Next takes its place. */
  readonly dock: ComponentChildren;
  readonly isDone: boolean;
  readonly children: ComponentChildren;
}

function Onward({
  onDone,
  label = t('learn:next'),
}: Pick<StageProps, 'onDone'> & { readonly label?: string }): JSX.Element {
  useEnter(onDone);
  return (
    <button class="button primary" onClick={onDone}>
      {label} <ArrowRight size={18} />
    </button>
  );
}

function StageScreen({
  frame,
  progress,
  prompt,
  pegs,
  dock,
  isDone,
  onDone,
  children,
}: StageScreenProps): JSX.Element {
  return (
    <Screen {...frame} layout="board" dock={isDone ? <Onward onDone={onDone} /> : dock}>
      {progress}
      <h2 class="prompt" aria-live="polite">
        {prompt}
      </h2>
      <div class="card first-table" style={{ '--pegs': pegs }}>
        {children}
      </div>
    </Screen>
  );
}

function Line({
  label,
  children,
}: {
  readonly label: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="first-line">
      <small>{label}</small>
      {children}
    </div>
  );
}

function Pegs({ label, row }: { readonly label: string; readonly row: Row }): JSX.Element {
  return (
    <Line label={label}>
      <PegRow palette={PALETTE} row={row} />
    </Line>
  );
}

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

interface Example {
  readonly secret: Row;
  readonly guess: Row;
}

/** A line from each peg of the guess, up to this one, to its twin in the code. */
function Threads({ secret, guess, upTo }: Example & { readonly upTo: number }): JSX.Element {
  return (
    <svg class="threads" viewBox={`0 0 ${secret.length * 10} 6`} aria-hidden="true">
      {Array.from(guess.slice(0, upTo), (peg, slot) => {
        const [from, to] = [slot * 10 + 5, secret.indexOf(peg) * 10 + 5];
        return (
          to > 0 && (
            <path
              key={slot}
              class={from === to ? undefined : 'bent'}
              d={`M${from} 6C${from} 2 ${to} 4 ${to} 0`}
            />
          )
        );
      })}
    </svg>
  );
}

/** The child gives each peg its mark. */
export function GiveMarks({ secret, guess, ...stage }: StageProps & Example): JSX.Element {
  const marks = marksOf(secret, guess);
  const [at, setAt] = useState(0);
  const [isWrong, setWrong] = useState(false);
  const wanted = marks[at];
  const kinds = ['exact', 'misplaced', 'unearned'] as const;
  const give = (kind: MarkKind): void => {
    if (!wanted) return;
    cue(kind === wanted ? 'clue' : 'refused');
    setWrong(kind !== wanted);
    if (kind === wanted) setAt(at + 1);
  };
  useKeys(Object.fromEntries(kinds.map((kind, index) => [index + 1, () => give(kind)])));
  useEffect(() => {
    if (wanted) mention(describeDraftSlot(PALETTE, copyRow(guess), at));
  }, [at]);

  const dock = (
    <div class="mark-choices">
      {kinds.map((kind) => (
        <button key={kind} class="button" onClick={() => give(kind)}>
          <SingleMark kind={kind} />
          {t(`learn:first.${kind}`)}
        </button>
      ))}
    </div>
  );
  const prompt = !wanted
    ? t('learn:first.allMarked')
    : isWrong
      ? t(`learn:first.look.${wanted}`)
      : t('learn:first.which');
  return (
    <StageScreen {...stage} pegs={secret.length} isDone={!wanted} dock={dock} prompt={prompt}>
      <Pegs label={t('learn:first.code')} row={secret} />
      <Line label="">
        <Threads {...{ secret, guess }} upTo={at + Number(isWrong)} />
      </Line>
      <div data-asked={at}>
        <Pegs label={t('learn:first.guess')} row={guess} />
      </div>
      <Line label={t('learn:first.marks')}>
        <PegMarks pegs={secret.length} marks={marks.slice(0, at)} />
      </Line>
    </StageScreen>
  );
}

/** The code is hidden, but each peg still has its own mark. */
export function MarkForEach(stage: StageProps): JSX.Element {
  const secret = useMemo(() => randomSecret(FIRST_BOARD, secureRandom), []);
  const editor = useMemo(() => createEditor(PALETTE, emptyEditor(3)), []);
  const [guesses, setGuesses] = useState<readonly Row[]>([]);
  const isDone = guesses.at(-1) === secret;
  const play = (guess: Row): void => {
    setGuesses([...guesses, guess]);
    // The pegs that are in place stay.
    editor.edit(() =>
      copyRow(Array.from(guess, (peg, slot) => (peg === secret[slot] ? peg : EMPTY)).join('')),
    );
    announce(
      marksOf(secret, guess)
        .map((kind) => t(`learn:first.${kind}`))
        .join(', '),
    );
    cue(guess === secret ? 'won' : 'clue');
  };
  const check = (row: Row): Result<Row> =>
    isComplete(row) ? ok(row) : refuse({ code: 'secret-incomplete', pegs: 3 });

  return (
    <StageScreen
      {...stage}
      pegs={3}
      isDone={isDone}
      dock={<Controls editor={editor} check={check} onConfirm={play} />}
      prompt={t(
        isDone
          ? 'learn:first.found'
          : guesses.length > 0
            ? 'learn:first.useMarks'
            : 'learn:first.hidden',
      )}
    >
      {isDone ? (
        <Pegs label={t('learn:first.code')} row={secret} />
      ) : (
        <Line label={t('learn:first.code')}>
          <span class="first-lid">
            <HiddenCode palette={PALETTE} pins="___" />
          </span>
        </Line>
      )}
      {guesses.slice(-1).map((guess) => (
        <Fragment key={guesses.length}>
          <Pegs label={t('row', { row: guesses.length })} row={guess} />
          <Line label={t('learn:first.marks')}>
            <PegMarks pegs={3} marks={marksOf(secret, guess)} />
          </Line>
        </Fragment>
      ))}
      {!isDone && (
        <Line label={t('learn:first.guess')}>
          <Slots editor={editor} label={t('learn:first.guess')} />
        </Line>
      )}
    </StageScreen>
  );
}

/** The marks leave their pegs and become a clue. With `rivals`, the child first picks that clue. */
export function SlideTogether({
  secret,
  guess,
  rivals,
  ...stage
}: StageProps & Example & { readonly rivals?: readonly Clue[] }): JSX.Element {
  const [state, setState] = useState<'apart' | 'wrong' | 'gathered'>('apart');
  const clue = score(secret, guess);
  const choices = [...(rivals ?? []), clue].sort(
    (one, other) => one.exact - other.exact || one.misplaced - other.misplaced,
  );
  const choose = (chosen: Clue): void => {
    cue(chosen === clue ? 'clue' : 'refused');
    setState(chosen === clue ? 'gathered' : 'wrong');
  };
  useKeys(
    rivals && state !== 'gathered'
      ? Object.fromEntries(choices.map((choice, at) => [at + 1, () => choose(choice)]))
      : {},
  );

  const dock = rivals ? (
    <div class="mark-choices">
      {choices.map((choice, at) => (
        <button
          key={at}
          class="button"
          aria-label={describeClue(voice.value, choice)}
          onClick={() => choose(choice)}
        >
          <CluePegs pegs={3} clue={choice} />
        </button>
      ))}
    </div>
  ) : (
    <Onward key="slide" label={t('learn:first.slide')} onDone={() => choose(clue)} />
  );
  const asking = rivals ? (state === 'wrong' ? 'count' : 'whichClue') : 'realGame';

  return (
    <StageScreen
      {...stage}
      pegs={3}
      isDone={state === 'gathered'}
      dock={dock}
      prompt={t(`learn:first.${state === 'gathered' ? 'clue' : asking}`)}
    >
      <Pegs label={t('learn:first.code')} row={secret} />
      <Pegs label={t('learn:first.guess')} row={guess} />
      <Line label={t('learn:first.marks')}>
        <PegMarks
          pegs={rivals && state === 'apart' ? 0 : 3}
          marks={rivals && state === 'apart' ? [] : marksOf(secret, guess)}
          isGathered={state === 'gathered'}
        />
      </Line>
    </StageScreen>
  );
}

export function FirstGame({ frame, progress, onDone }: StageProps): JSX.Element {
  const [game, setGame] = useState(() => randomGame(FIRST_BOARD));
  const editor = useMemo(() => createEditor(PALETTE, emptyEditor(3)), [game.secret]);
  const { board, rows, status } = game;
  const play = (row: Row): undefined => {
    const next = unwrap(playSolo(game, { type: 'guess', row }));
    setGame(next);
    editor.clear();
    announce(describeClue(voice.peek(), score(game.secret, row)));
    cue(next.status === 'playing' ? 'clue' : next.status);
  };

  if (status === 'playing') {
    return (
      <BreakingScreen
        frame={{ ...frame, class: '', subtitle: describeRepeats(voice.value, board) }}
        game={{ board, rows }}
        breaking={{
          editor,
          check: (row) => playSolo(game, { type: 'guess', row }),
          onConfirm: play,
          onHelp: () => undefined,
          hasAnswers: true,
        }}
        dock={
          <p class="dock-note">
            {t(rows.length === 0 ? 'learn:first.yourGame' : 'app:game.firstClue')}
          </p>
        }
      >
        {progress}
      </BreakingScreen>
    );
  }
  const again = (
    <button class="button primary" onClick={() => setGame(randomGame(FIRST_BOARD))}>
      {t('app:result.again')}
    </button>
  );
  return (
    <Screen {...frame} class="ending" dock={status === 'won' ? <Onward onDone={onDone} /> : again}>
      <Verdict
        headline={t(status === 'won' ? 'learn:first.found' : 'app:result.lost')}
        palette={PALETTE}
        secret={game.secret}
        celebrate={status === 'won'}
      />
      <Board class="compact in-page" pegs={3} palette={PALETTE} rows={rows} />
    </Screen>
  );
}
