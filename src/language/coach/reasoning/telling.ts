import type { Step } from '../../../coach/reasoning/types.ts';
import type { Voice } from '../../voice.ts';
import { joinClauses, limitClause, noteClauses, slotList } from './clauses.ts';
import type { Scene } from './sentence.ts';

/** A step's sentences before its conclusion, and the conclusion's clause if it has its own. */
export interface Argument {
  readonly sentences: readonly string[];
  readonly conclusion?: string;
}

/** A step while it is worded. */
export interface Telling {
  readonly scene: Scene;
  readonly t: Voice['t'];
  readonly step: Step;
  /** Its premises, with the board's repeat limit where the argument needs it. Empty if neither. */
  readonly known: string;
  /** A sentence from a clause that begins with what is known. In a clash, it begins with "But". */
  readonly given: (clause: string) => string;
  /** "We know that …, so `rest`", or just `rest` when nothing needs to be known. */
  readonly hence: (rest: string) => string;
}

const MOST_CLAUSES = 2;

function needsLimit({ board }: Scene, { reason, notes, premises }: Step): boolean {
  if (reason.form === 'code-needed') return premises.length === 0;
  if (reason.form === 'stays') {
    const isExplained = (colour: number): boolean =>
      premises.some((note) => note.colour === colour && note.kind !== 'is');
    return board.repeats > 1 && [...notes, ...premises].some(({ colour }) => !isExplained(colour));
  }
  const isBounded = (colour: number): boolean =>
    premises.some((note) => note.colour === colour && note.kind === 'most');
  return (
    'plus' in reason &&
    reason.plus.some((peg) => 'nth' in peg && peg.nth > board.repeats && !isBounded(peg.colour))
  );
}

/** Many premises about a row's pegs are too much to list, so they come down to which are wrong. */
function premiseClauses(scene: Scene, { reason, rows, premises }: Step): string[] {
  const { t } = scene.voice;
  const clauses = noteClauses(scene, premises);
  if (clauses.length <= MOST_CLAUSES) return clauses;
  if (reason.form === 'add-exact') {
    const open = [...reason.once, ...reason.twice];
    const slots = Array.from({ length: scene.board.pegs }, (_, slot) => slot);
    const closed = slots.filter((slot) => !open.includes(slot));
    return [t('reasoning:note.bothWrong', { slots: slotList(scene, closed) })];
  }
  if (reason.form !== 'needed-exact' && reason.form !== 'compare-exact') return clauses;
  const wrong = reason.plus
    .map(({ slot }) => slot)
    .filter((slot) => !reason.can.some((peg) => peg.slot === slot));
  const pins = premises.filter(({ kind }) => kind === 'is');
  if (pins.length === premises.length) return clauses;
  const values = { slots: slotList(scene, wrong), row: (rows[0] ?? 0) + 1 };
  return [...noteClauses(scene, pins), t('reasoning:note.wrong', values)];
}

/** Within a supposition nothing is known, only supposed, so "We know that" is left out. */
export function tell(scene: Scene, step: Step, isSupposing: boolean): Telling {
  const { t } = scene.voice;
  const clauses = premiseClauses(scene, step);
  const known = joinClauses(
    scene,
    needsLimit(scene, step) ? [...clauses, limitClause(scene)] : clauses,
  );
  const opening = step.clash ? 'but' : isSupposing || clauses.length === 0 ? 'plain' : 'know';
  const given = (clause: string): string => t(`reasoning:join.${opening}`, { clause });
  const hence = (rest: string): string =>
    given(known === '' ? rest : t('reasoning:join.because', { known, rest }));
  return { scene, t, step, known, given, hence };
}
