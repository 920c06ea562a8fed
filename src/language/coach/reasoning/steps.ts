// A step in words: what to look at, what it shows, and so what follows.
import type { Note } from '../../../coach/reasoning/knowledge.ts';
import type { Halt, NoteStatus, Step, Technique } from '../../../coach/reasoning/types.ts';
import type { Voice } from '../../voice.ts';
import {
  aboutColours,
  colourWord,
  joinClauses,
  noteClauses,
  rowList,
  slotList,
} from './clauses.ts';
import { codeNeeded, codeSpent, noSlot, oneColour, placed, slotsLeft } from './in-notes.ts';
import { missedNeeded, missedSpent, needed, onlyExact, spent, wholeRow } from './one-row.ts';
import { type Scene, type Sentence, toSentence } from './sentence.ts';
import { type Argument, tell, type Telling } from './telling.ts';
import { addExact, addUp, compare } from './two-rows.ts';

export function techniqueName({ t }: Voice, technique: Technique): string {
  return t(`reasoning:technique.${technique}.name`);
}

export function techniqueIdea({ t }: Voice, technique: Technique): string {
  return t(`reasoning:technique.${technique}.idea`);
}

function clauseOf(scene: Scene, note: Note): string {
  return joinClauses(scene, noteClauses(scene, [note]));
}

function suppose({ scene, t }: Telling, supposed: Note, inner: readonly Step[]): Argument {
  const rows = inner.at(-1)?.rows ?? [];
  return {
    sentences: [
      t('reasoning:suppose.opening', { clause: clauseOf(scene, supposed) }),
      rows.length === 0
        ? t('reasoning:suppose.clashInNotes')
        : t('reasoning:suppose.clashWithRows', { rows: rowList(scene, rows) }),
    ],
  };
}

function argumentOf(telling: Telling): Argument {
  const { reason } = telling.step;
  switch (reason.form) {
    case 'nothing':
    case 'no-exact':
    case 'everything':
    case 'all-exact':
      return wholeRow(telling, reason.form);
    case 'spent':
      return spent(telling, reason, 'all');
    case 'spent-exact':
      return spent(telling, reason, 'exact');
    case 'needed':
      return needed(telling, reason, 'all');
    case 'needed-exact':
      return needed(telling, reason, 'exact');
    case 'missed-needed':
      return missedNeeded(telling, reason);
    case 'missed-spent':
      return missedSpent(telling, reason);
    case 'stays':
    case 'stays-in':
    case 'stays-out':
      return onlyExact(telling, reason.form);
    case 'code-needed':
      return codeNeeded(telling, reason);
    case 'code-spent':
      return codeSpent(telling, reason);
    case 'one-colour':
      return oneColour(telling, reason.slots);
    case 'placed':
      return placed(telling);
    case 'no-slot':
      return noSlot(telling);
    case 'last-slot':
    case 'few-slots':
      return slotsLeft(telling, reason.colour, reason.slots);
    case 'compare':
      return compare(telling, reason, 'all');
    case 'compare-exact':
      return compare(telling, reason, 'exact');
    case 'in-both':
    case 'in-neither':
      return addUp(telling, reason, reason.form);
    case 'add-exact':
      return addExact(telling, reason.once, reason.twice);
    case 'suppose':
      return suppose(telling, reason.supposed, reason.steps);
  }
}

function sentencesOf(scene: Scene, step: Step, isSupposing: boolean): Sentence[] {
  const { t } = scene.voice;
  const { sentences, conclusion } = argumentOf(tell(scene, step, isSupposing));
  const clause = conclusion ?? joinClauses(scene, noteClauses(scene, step.notes, step.premises));
  const last = step.clash
    ? t(isSupposing ? 'reasoning:join.impossible' : 'reasoning:join.contradiction')
    : t(isSupposing ? 'reasoning:join.then' : 'reasoning:join.so', { clause });
  return [...sentences.map((draft) => toSentence(scene, draft)), toSentence(scene, last, true)];
}

/** Two or three sentences, the conclusion last. For a supposition they are its summary. */
export function describeStep(scene: Scene, step: Step): Sentence[] {
  return sentencesOf(scene, step, false);
}

/** One thing to show: some sentences, and the step whose lights, premises and notes go with them. */
export interface StepPart {
  readonly step: Step;
  readonly sentences: readonly Sentence[];
  /** Its notes hold only while the supposition does. */
  readonly isSupposing: boolean;
}

/** A step as it is walked through: one part, or a supposition's opening, inner steps and end. */
export function walkThrough(scene: Scene, step: Step): StepPart[] {
  const sentences = describeStep(scene, step);
  if (step.reason.form !== 'suppose') return [{ step, sentences, isSupposing: false }];
  const opening = { ...step, notes: [step.reason.supposed], premises: [], lights: [] };
  return [
    { step: opening, sentences: sentences.slice(0, 1), isSupposing: true },
    ...step.reason.steps.map((inner) => ({
      step: inner,
      sentences: sentencesOf(scene, inner, true),
      isSupposing: true,
    })),
    { step, sentences: sentences.slice(-1), isSupposing: false },
  ];
}

function placeOf(scene: Scene, step: Step): string {
  const { t } = scene.voice;
  const { reason, technique, lights } = step;
  const rows = step.rows.length > 0 ? rowList(scene, step.rows) : t('reasoning:where.notes');
  const row = (step.rows[0] ?? 0) + 1;
  if (reason.form === 'suppose') {
    const { supposed } = reason;
    return 'slot' in supposed
      ? t('reasoning:where.supposeSlot', { slot: supposed.slot + 1, rows })
      : t('reasoning:where.supposeColour', { colour: colourWord(scene, supposed.colour), rows });
  }
  if (reason.form === 'one-colour') {
    return t('reasoning:where.slots', { slots: slotList(scene, reason.slots) });
  }
  if (reason.form === 'placed' || reason.form === 'add-exact') {
    return t(`reasoning:where.${reason.form}`, { rows });
  }
  switch (technique) {
    case 'last-slot': {
      const colours = 'colour' in reason ? [reason.colour] : step.notes.map(({ colour }) => colour);
      return t('reasoning:where.colour', aboutColours(scene, colours));
    }
    case 'full-code':
      return t('reasoning:where.code');
    case 'leftovers':
      return t('reasoning:where.missed', { row });
    case 'compare':
    case 'add-up':
      return t(`reasoning:where.${technique}`, { rows });
    default:
      return t(`reasoning:where.${lights[0]?.marks ?? 'all'}`, { row });
  }
}

/** Where the step is, without what it shows. */
export function whereToLook(scene: Scene, step: Step): Sentence {
  return toSentence(scene, placeOf(scene, step));
}

export function describeHalt({ t }: Voice, halt: Halt): string {
  return t(`reasoning:halt.${halt}`);
}

export function describeNoteStatus(scene: Scene, note: Note, status: NoteStatus): Sentence {
  const clause = clauseOf(scene, note);
  return toSentence(scene, scene.voice.t(`reasoning:status.${status}`, { clause }));
}
