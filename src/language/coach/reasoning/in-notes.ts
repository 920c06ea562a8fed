// The arguments of steps that read only the notes.
import type { NthPeg, Tally } from '../../../coach/reasoning/types.ts';
import type { Colour } from '../../../rules/row.ts';
import {
  aboutColours,
  ascending,
  colourWord,
  eitherOf,
  joinClauses,
  limitClause,
  noteClauses,
  pegList,
  slotList,
} from './clauses.ts';
import { spareOf } from './one-row.ts';
import { pegSign } from './sentence.ts';
import type { Argument, Telling } from './telling.ts';

function coloursOf({ step }: Telling): Colour[] {
  return ascending(step.notes.map(({ colour }) => colour));
}

/** The first sentence states what is known. Only the second one objects, in a clash. */
function opening({ t, step, given }: Telling, clause: string): string {
  return step.clash ? t('reasoning:join.plain', { clause }) : given(clause);
}

function follows({ t, step }: Telling, clause: string): string {
  return t(step.clash ? 'reasoning:join.but' : 'reasoning:join.plain', { clause });
}

export function codeSpent(telling: Telling, tally: Tally<NthPeg>): Argument {
  const { scene, t, step, known } = telling;
  const [size, count] = [scene.board.pegs, spareOf(tally)];
  const key = step.clash ? 'overfull' : count === 0 ? 'full' : 'room';
  return { sentences: [opening(telling, known), t(`reasoning:code.${key}`, { size, count })] };
}

export function codeNeeded(telling: Telling, tally: Tally<NthPeg>): Argument {
  const { scene, t, step, known } = telling;
  const values = { size: scene.board.pegs, pegs: pegList(scene, tally.can) };
  const key = step.clash ? 'short' : spareOf(tally) === 0 ? 'only' : 'among';
  return { sentences: [opening(telling, known), t(`reasoning:code.${key}`, values)] };
}

export function oneColour({ scene, t, step }: Telling, indexes: readonly number[]): Argument {
  const key = step.clash ? 'noColour' : 'oneColour';
  const values = { slots: slotList(scene, indexes), count: indexes.length };
  return { sentences: [t(`reasoning:notes.${key}`, values)] };
}

export function placed(telling: Telling): Argument {
  const { scene, t, step } = telling;
  const pins = step.premises.filter(({ kind }) => kind === 'is');
  const bounds = step.premises.filter((note) => 'count' in note);
  const isBounded = pins.every((pin) => bounds.some(({ colour }) => colour === pin.colour));
  // The pins fill each bound, unless they clash with it.
  const filled = step.clash ? [] : bounds.map((bound) => ({ ...bound, kind: 'least' as const }));
  const limits = [
    ...noteClauses(scene, bounds, filled),
    ...(isBounded ? [] : [limitClause(scene)]),
  ];
  const names = eitherOf(scene, coloursOf(telling).map(pegSign));
  return {
    sentences: [
      opening(telling, joinClauses(scene, noteClauses(scene, pins))),
      follows(telling, joinClauses(scene, limits)),
    ],
    conclusion: t('reasoning:notes.nowhereElse', { names }),
  };
}

export function noSlot(telling: Telling): Argument {
  const { scene, t } = telling;
  return { sentences: [t('reasoning:notes.noSlot', aboutColours(scene, coloursOf(telling)))] };
}

export function slotsLeft(telling: Telling, colour: Colour, indexes: readonly number[]): Argument {
  const { scene, t, step } = telling;
  const count = indexes.length;
  const values = { colour: colourWord(scene, colour), slots: slotList(scene, indexes), count };
  const left = t(count === 0 ? 'reasoning:notes.noSlotLeft' : 'reasoning:notes.slotsLeft', values);
  const needs = noteClauses(
    scene,
    step.premises.filter(({ kind }) => kind === 'least'),
  );
  return { sentences: [...needs.map((need) => opening(telling, need)), follows(telling, left)] };
}
