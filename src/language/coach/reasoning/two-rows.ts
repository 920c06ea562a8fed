// The arguments of steps that read two rows.
import type { NthPeg, Tally } from '../../../coach/reasoning/types.ts';
import { type Slot, slotsOf } from '../../../rules/row.ts';
import {
  ascending,
  atMost,
  eitherOf,
  joinClauses,
  type MarkKind,
  marksOf,
  marksWord,
  numbered,
  pegList,
  slotList,
} from './clauses.ts';
import { type AnyTally, earners, spareOf } from './one-row.ts';
import { pegSign, type Scene } from './sentence.ts';
import type { Argument, Telling } from './telling.ts';

function slotsAt({ rows }: Scene, row: number): Slot[] {
  return slotsOf(rows[row]?.guess ?? '');
}

/** What one row changes: "only swaps orange for purple", "differs only in slot 4". */
function changeOf(
  { scene, t, step }: Telling,
  kind: MarkKind,
  gone: AnyTally['plus'],
  come: AnyTally['plus'],
): string {
  const [one = [], other = []] = step.rows.map((row) => slotsAt(scene, row));
  const changed = [...one.keys()].filter((slot) => one[slot] !== other[slot]);
  if (gone.length + come.length === 0) return t('reasoning:compare.same');
  if (kind === 'exact') return t('reasoning:compare.differs', { slots: slotList(scene, changed) });
  const key = gone.length === 0 ? 'adds' : come.length === 0 ? 'drops' : 'swaps';
  const change = t(`reasoning:compare.${key}`, {
    old: earners(scene, gone),
    new: earners(scene, come),
  });
  const isMoved = changed.length > Math.max(gone.length, come.length);
  return isMoved ? t('reasoning:compare.moved', { change }) : change;
}

/** The rows in the order played, when the change in their clue needs nothing else. */
function plainChange(telling: Telling, { plus, minus }: AnyTally, kind: MarkKind): Argument {
  const { scene, t, step } = telling;
  const [earlier = 0, later = 0] = ascending(step.rows);
  const fell = earlier === step.rows[0];
  const change = changeOf(telling, kind, fell ? plus : minus, fell ? minus : plus);
  const key = later === earlier + 1 && kind === 'all' ? 'next' : 'later';
  const [from, to] = [marksOf(scene, earlier, kind), marksOf(scene, later, kind)];
  return {
    sentences: [
      t(`reasoning:compare.${key}`, { row: later + 1, other: earlier + 1, change }),
      t(`reasoning:compare.${kind}.${fell ? 'fell' : 'rose'}`, { from, to }),
    ],
  };
}

export function compare(telling: Telling, tally: AnyTally, kind: MarkKind): Argument {
  const { scene, t, step, known, hence } = telling;
  const { plus, minus, lead, can, sure } = tally;
  const spare = spareOf(tally);
  const isWhole = !step.clash && spare === 0 && sure.length === 0 && lead > 0;
  if (isWhole && known === '') return plainChange(telling, tally, kind);

  const [row = 0, other = 0] = step.rows.map((index) => index + 1);
  const trend = lead === 0 ? 'level' : lead > 0 ? 'more' : 'fewer';
  const change = changeOf(telling, kind, minus, plus);
  const look = t(`reasoning:compare.${kind}.${trend}`, {
    row,
    other,
    change,
    count: Math.abs(lead),
  });
  const pegs = earners(scene, can);
  const best = { row, other, marks: atMost(scene, can.length, kind) };
  const shows = (): string => {
    if (plus.length + minus.length === 0) return t('reasoning:compare.alike');
    if (step.clash && sure.length === 0) return t('reasoning:compare.short', best);
    if (step.clash) return t('reasoning:compare.apart', { ...best, sure: sure.length });
    if (isWhole) return t('reasoning:compare.difference', { pegs });
    if (step.notes.some((note) => note.kind === 'is' || note.kind === 'least')) {
      const need = lead + sure.length;
      const marks = marksWord(scene, kind, sure.length || need);
      const key = sure.length === 0 ? 'earn' : 'must';
      return t(`reasoning:compare.${key}`, { row, other, marks, need, pegs });
    }
    if (kind === 'all' || spare === 0) {
      const amount = atMost(scene, can.length - lead);
      const clause = t('reasoning:compare.cannot', { ...best, amount });
      if (sure.length === 0) return clause;
      return t('reasoning:compare.counting', { clause, pegs: earners(scene, sure) });
    }
    const tried = numbered(step.notes.flatMap((note) => ('slot' in note ? [note.slot] : [])));
    const [marks, amount] = [
      marksWord(scene, kind, sure.length + 1),
      atMost(scene, can.length - 1),
    ];
    return t('reasoning:compare.swing', {
      row,
      other,
      slots: eitherOf(scene, tried),
      marks,
      amount,
    });
  };
  return { sentences: [look, hence(shows())] };
}

function together(
  { scene, step }: Telling,
  kind: MarkKind,
): Record<'row' | 'other', number> & { marks: string } {
  const [row = 0, other = 0] = step.rows;
  const marks = marksWord(scene, kind, marksOf(scene, row, kind) + marksOf(scene, other, kind));
  return { row: row + 1, other: other + 1, marks };
}

export function addUp(
  telling: Telling,
  tally: Tally<NthPeg>,
  form: 'in-both' | 'in-neither',
): Argument {
  const { scene, t, step, hence } = telling;
  const { can, sure, lead } = tally;
  const size = scene.board.pegs;
  const [pegs, surePegs] = [pegList(scene, can), pegList(scene, sure)];
  const needs = (): string => {
    const need = lead + sure.length;
    const rest =
      spareOf(tally) === 0
        ? t(`reasoning:add.${form}.only`, { pegs, count: need })
        : t(`reasoning:add.${form}.among`, { pegs, need });
    return sure.length === 0 ? rest : t(`reasoning:add.${form}.given`, { pegs: surePegs, rest });
  };
  const allows = (): string => {
    const limit = t(`reasoning:add.${form}.${can.length === 0 ? 'none' : 'some'}`, { pegs });
    const found = size - can.length + (form === 'in-both' ? lead : 0);
    const find = t('reasoning:add.find', { limit, found });
    if (step.clash && sure.length === 0) return find;
    const amount = step.clash ? surePegs : atMost(scene, can.length - lead);
    return t(`reasoning:add.${form}.rest`, { find, amount });
  };
  const shows = step.notes.some(({ kind }) => kind === 'least') ? needs : allows;
  return {
    sentences: [t('reasoning:add.look', { ...together(telling, 'all'), size }), hence(shows())],
  };
}

export function addExact(
  telling: Telling,
  once: readonly number[],
  twice: readonly number[],
): Argument {
  const { scene, t, step, hence } = telling;
  const share = (key: 'once' | 'twice', slots: readonly number[]): string[] =>
    slots.length === 0
      ? []
      : [t(`reasoning:add.${key}`, { slots: slotList(scene, slots), count: slots.length })];
  const most = once.length + 2 * twice.length;
  const shares = joinClauses(scene, [...share('once', once), ...share('twice', twice)]);
  const shows = most === 0 ? t('reasoning:add.nothing') : t('reasoning:add.best', { most, shares });
  const slots = ascending(step.notes.flatMap((note) => ('slot' in note ? [note.slot] : [])));
  const choices = slots.map((slot) => {
    const tried = step.rows.flatMap((row) => slotsAt(scene, row)[slot] ?? []);
    const names = eitherOf(scene, ascending(tried).map(pegSign));
    return t('reasoning:add.either', { slot: slot + 1, names });
  });
  return {
    sentences: [t('reasoning:add.exact', together(telling, 'exact')), hence(shows)],
    conclusion: joinClauses(scene, choices),
  };
}
