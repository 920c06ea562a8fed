// The coach during play: hints, a check of the notebook, and why a row cannot be the code.

import { Check, Eraser, NotebookPen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Doubt, Hint } from '../../../coach/hint.ts';
import type { Note } from '../../../coach/reasoning/knowledge.ts';
import type { Light } from '../../../coach/reasoning/types.ts';
import type { PublicGame } from '../../../coach/types.ts';
import { describeQuestion } from '../../../language/coach/hint.ts';
import { describeObjection } from '../../../language/coach/reasoning/objection.ts';
import type { Scene } from '../../../language/coach/reasoning/sentence.ts';
import {
  describeHalt,
  describeNoteStatus,
  techniqueIdea,
  techniqueName,
  whereToLook,
} from '../../../language/coach/reasoning/steps.ts';
import { mention } from '../../platform/announce.tsx';
import { type JobFailure, useJob } from '../../platform/jobs.ts';
import { t, voice } from '../../platform/voice.ts';
import { Working } from '../../ui/Working.tsx';
import type { Editor } from '../editor/editor.ts';
import { addNotes, eraseNote } from '../notebook/marking.ts';
import { PegRow } from '../pegs/Peg.tsx';
import { Answers, placing } from './Answers.tsx';
import { Panel } from './Panel.tsx';
import { Sentences } from './Sentences.tsx';
import type { Spotlight, Topic } from './topic.ts';
import { pagesOf, Walk } from './Walk.tsx';

interface CoachProps {
  readonly game: PublicGame;
  readonly editor: Editor;
  /** Whether the list of codes and the best row are on offer. */
  readonly hasAnswers: boolean;
  /** Called once for each new thing that is given away. */
  readonly onHelp: () => void;
  readonly onLight: (spotlight: Spotlight) => void;
  readonly onClose: () => void;
}

function sceneOf({ game, editor }: CoachProps): Scene {
  return { ...game, voice: voice.value, palette: editor.palette };
}

function Waiting({
  name,
  failure,
  onClose,
}: {
  readonly name: string;
  readonly failure?: JobFailure;
  readonly onClose: () => void;
}): JSX.Element {
  return (
    <Panel name={name} onClose={onClose}>
      <Working failure={failure} />
    </Panel>
  );
}

interface DoubtProps extends CoachProps {
  readonly name: string;
  readonly doubt: Doubt;
  readonly onErased: () => void;
}

function DoubtedNote(props: DoubtProps): JSX.Element {
  const {
    name,
    doubt: { note, status, steps },
    editor,
    onErased,
  } = props;
  const scene = sceneOf(props);
  const erase = (): void => {
    editor.note(eraseNote(editor.notes.peek(), note));
    onErased();
  };
  const pages = [
    {
      title: t('coachWeb:hint.doubt'),
      sentences: [describeNoteStatus(scene, note, status)],
      lights: [],
      notes: [note],
    },
    ...steps.flatMap((step) => pagesOf(scene, step)),
  ];
  return (
    <Walk
      {...props}
      name={name}
      palette={editor.palette}
      pages={pages}
      opener={t('coachWeb:hint.why')}
      actionsAt={() => [{ label: t('coachWeb:hint.erase'), icon: Eraser, run: erase }]}
    />
  );
}

/** Names a hint by what it concludes, so that it is known again after a reload. */
function keyOf(hint: Hint, rows: number): string {
  if (hint.type === 'halt' || hint.type === 'solved') return `${hint.type} ${rows}`;
  const notes = hint.type === 'step' ? hint.step.notes : [hint.note];
  return notes
    .map((note) => `${note.kind}${note.colour}${'slot' in note ? note.slot : note.count}`)
    .join('');
}

function Hints(props: CoachProps): JSX.Element {
  const { game, editor, hasAnswers, onHelp, onClose } = props;
  const name = t('app:game.hint');
  const scene = sceneOf(props);
  // Held still while a step is read. `passed` are the steps that were shown, noted or not.
  const [asked, setAsked] = useState({ notes: editor.notes.peek(), passed: [] as readonly Note[] });
  const [wantsAnswers, setWantsAnswers] = useState(false);
  const { output: hint, failure } = useJob('hint', {
    ...game,
    notes: [...asked.notes, ...asked.passed],
  });
  const askAgain = (shown: readonly Note[] = []): void =>
    setAsked({ notes: editor.notes.peek(), passed: [...asked.passed, ...shown] });

  const key = hint ? keyOf(hint, game.rows.length) : '';
  useLayoutEffect(() => {
    if (key && editor.tell(key)) onHelp();
  }, [key]);

  if (wantsAnswers) return <Answers {...props} onBack={() => setWantsAnswers(false)} />;
  if (!hint) return <Waiting {...{ name, failure, onClose }} />;
  if (hint.type === 'doubt')
    return <DoubtedNote key={key} {...props} name={name} doubt={hint} onErased={askAgain} />;

  const more = hasAnswers && { label: t('coachWeb:hint.more'), run: () => setWantsAnswers(true) };
  if (hint.type === 'solved') {
    return (
      <Panel name={name} actions={[placing(editor, hint.secret, onClose)]} onClose={onClose}>
        <p>{describeHalt(scene.voice, 'solved')}</p>
        <PegRow palette={editor.palette} row={hint.secret} />
      </Panel>
    );
  }
  if (hint.type === 'halt') {
    return (
      <Panel name={name} title={t('coachWeb:hint.findOut')} actions={[more]} onClose={onClose}>
        {game.rows.length > 0 && <p>{describeHalt(scene.voice, hint.halt)}</p>}
        <Sentences palette={editor.palette} sentences={[describeQuestion(scene, hint.question)]} />
      </Panel>
    );
  }

  const { step } = hint;
  const noted = addNotes(game.board, editor.notes.value, step.notes);
  const isDone = noted === editor.notes.value;
  const noteIt = (): void => {
    if (!isDone) editor.note(noted);
    mention(t('coachWeb:hint.noted'));
  };
  const atEnd = [
    {
      label: t(isDone ? 'coachWeb:hint.noted' : 'coachWeb:hint.note'),
      icon: isDone ? Check : NotebookPen,
      isDone,
      run: noteIt,
    },
    { label: t('coachWeb:hint.next'), run: () => askAgain(step.notes) },
  ];
  const where = {
    title: techniqueName(scene.voice, step.technique),
    sentences: [whereToLook(scene, step)],
    lights: step.rows.map((row): Light => ({ row, slots: [], marks: 'all' })),
    notes: [],
  };
  return (
    <Walk
      key={key}
      {...props}
      name={name}
      palette={editor.palette}
      pages={[where, ...pagesOf(scene, step)]}
      start={editor.state.peek().told.includes(`${key}!`) ? 1 : 0}
      opener={t('coachWeb:hint.show')}
      actionsAt={(page, isLast) => (isLast ? atEnd : [page === 0 && more])}
      onPage={(page) => page > 0 && editor.tell(`${key}!`)}
    >
      <p class="muted">{techniqueIdea(scene.voice, step.technique)}</p>
    </Walk>
  );
}

function NotesCheck(props: CoachProps): JSX.Element {
  const { game, editor, onHelp, onClose } = props;
  const name = t('notebook:check');
  const [notes, setNotes] = useState(editor.notes.peek());
  const { output: doubt, failure } = useJob('checkNotebook', { ...game, notes });
  useLayoutEffect(() => {
    if (doubt !== undefined && notes.length > 0) onHelp();
  }, [doubt]);

  if (doubt === undefined) return <Waiting {...{ name, failure, onClose }} />;
  if (doubt)
    return (
      <DoubtedNote
        key={keyOf(doubt, 0)}
        {...props}
        name={name}
        doubt={doubt}
        onErased={() => setNotes(editor.notes.peek())}
      />
    );
  return (
    <Panel name={name} onClose={onClose}>
      <p>{t(notes.length > 0 ? 'coachWeb:hint.allProved' : 'coachWeb:hint.noNotes')}</p>
    </Panel>
  );
}

function Objected(props: CoachProps & Extract<Topic, { type: 'objection' }>): JSX.Element {
  const { game, editor, guess, playAnyway, onClose } = props;
  const name = t(playAnyway ? 'coachWeb:guard' : 'coachWeb:wrong');
  const scene = sceneOf(props);
  const { output: objection, failure } = useJob('objectTo', { ...game, guess });
  const isStillThere = editor.state.value.draft.row === guess;
  const anyway = playAnyway && isStillThere && { label: t('app:game.replay.yes'), run: playAnyway };
  if (!objection) {
    return (
      <Panel name={name} actions={[anyway]} onClose={onClose}>
        <Working failure={failure} />
      </Panel>
    );
  }

  const steps = objection.kind === 'steps' ? objection.steps : [];
  const mismatched = objection.kind === 'mismatch' ? [{ ...objection.mismatch, slots: [] }] : [];
  const lead = {
    sentences: [describeObjection(scene, objection)],
    lights: steps.at(-1)?.lights ?? mismatched,
    notes: [],
  };
  return (
    <Walk
      {...props}
      name={name}
      palette={editor.palette}
      pages={[lead, ...steps.flatMap((step) => pagesOf(scene, step))]}
      opener={t('coachWeb:hint.why')}
      actionsAt={(_, isLast) => [
        anyway,
        isLast && { label: t('app:game.replay.no'), run: onClose },
      ]}
    />
  );
}

export function CoachPanel({
  topic,
  ...props
}: CoachProps & { readonly topic: Topic }): JSX.Element {
  if (topic.type === 'objection') return <Objected key={topic.guess} {...props} {...topic} />;
  return topic.type === 'hint' ? <Hints {...props} /> : <NotesCheck {...props} />;
}
