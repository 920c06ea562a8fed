// The arguments of steps that read one row.
import type { NthPeg, PlacedPeg, Tally } from '../../../coach/reasoning/types.ts';
import {
  aboutColours,
  ascending,
  atMost,
  colourWord,
  eitherOf,
  type MarkKind,
  marksOf,
  marksWord,
  pegList,
  slotList,
  timesWord,
} from './clauses.ts';
import type { Scene } from './sentence.ts';
import type { Argument, Telling } from './telling.ts';

export type AnyTally = Tally<NthPeg | PlacedPeg>;

/** How far a tally is from being tight. */
export function spareOf({ can, sure, lead }: AnyTally): number {
  return can.length - sure.length - lead;
}

/** Pegs by their colours, or by their slots where it is exact marks that they earn. */
export function earners(scene: Scene, pegs: AnyTally['can']): string {
  const slots = pegs.flatMap((peg) => ('slot' in peg ? [peg.slot] : []));
  const counted = pegs.filter((peg) => 'nth' in peg);
  return slots.length > 0 ? slotList(scene, slots) : pegList(scene, counted);
}

function rowOf({ step }: Telling): number {
  return (step.rows[0] ?? 0) + 1;
}

function rowHas(telling: Telling, kind: MarkKind): string {
  const { scene, t } = telling;
  const row = rowOf(telling);
  return t('reasoning:row.has', {
    row,
    marks: marksWord(scene, kind, marksOf(scene, row - 1, kind)),
  });
}

/** A row whose clue says it all. */
export function wholeRow(
  telling: Telling,
  form: 'nothing' | 'no-exact' | 'everything' | 'all-exact',
): Argument {
  const { scene, t, step, given, known } = telling;
  const row = rowOf(telling);
  const isFull = marksOf(scene, row - 1, 'all') === scene.board.pegs;
  const [look = '', ...shows] = {
    nothing: () => [rowHas(telling, 'all'), t('reasoning:row.nothing')],
    'no-exact': () => [rowHas(telling, 'exact'), t('reasoning:row.no-exact')],
    everything: () => [
      t('reasoning:row.everything', { row }),
      t(isFull ? 'reasoning:row.justThese' : 'reasoning:row.allThese'),
    ],
    'all-exact': () => [t('reasoning:row.all-exact', { row })],
  }[form]();
  return { sentences: step.clash ? [look, given(known)] : [look, ...shows] };
}

export function spent(telling: Telling, tally: AnyTally, kind: MarkKind): Argument {
  const { scene, t, step, given, known } = telling;
  const [spare, sure] = [spareOf(tally), tally.sure.length];
  const shows = (): string => {
    if (step.clash) {
      return given(t('reasoning:row.wouldEarn', { known, marks: marksWord(scene, kind, sure) }));
    }
    if (spare === 0) return given(t('reasoning:row.usedUp', { known, count: sure }));
    if (sure > 0) {
      return given(t('reasoning:row.leaves', { known, marks: marksWord(scene, kind, spare) }));
    }
    const colours = step.notes.map(({ colour }) => colourWord(scene, colour));
    const times = timesWord(scene, spare + 1);
    return t('reasoning:row.tooOften', { colours: eitherOf(scene, colours), times });
  };
  return { sentences: [rowHas(telling, kind), shows()] };
}

export function needed(telling: Telling, tally: AnyTally, kind: MarkKind): Argument {
  const { scene, t, step, hence } = telling;
  const { can, lead } = tally;
  const pegs = earners(scene, can);
  const shows = (): string => {
    if (step.clash) return t('reasoning:row.canEarn', { amount: atMost(scene, can.length) });
    const spare = spareOf(tally);
    if (spare === 0) return t('reasoning:row.onlyThese', { pegs, count: lead });
    const [note, another] = step.notes;
    if (!note || another) return t('reasoning:row.someOf', { pegs, spare });
    const amount = atMost(scene, can.filter(({ colour }) => colour !== note.colour).length);
    return t('reasoning:row.without', { colour: colourWord(scene, note.colour), amount });
  };
  return { sentences: [rowHas(telling, kind), hence(shows())] };
}

function rowMisses(telling: Telling): string {
  const { scene, t } = telling;
  const row = rowOf(telling);
  const [marks, size] = [marksOf(scene, row - 1, 'all'), scene.board.pegs];
  const values = { row, marks: marksWord(scene, 'all', marks), missed: size - marks, size };
  return t('reasoning:missed.look', values);
}

export function missedNeeded(telling: Telling, tally: Tally<NthPeg>): Argument {
  const { scene, t, step, known, hence } = telling;
  const [pegs, count] = [pegList(scene, tally.can), tally.can.length];
  const shows = (): string => {
    if (count === 0) return hence(t('reasoning:missed.nothingLeft'));
    if (step.clash) return hence(t('reasoning:missed.tooFew', { pegs }));
    if (spareOf(tally) > 0) return hence(t('reasoning:missed.among', { pegs }));
    if (known !== '' || scene.board.repeats > 1) {
      return hence(t('reasoning:missed.only', { pegs, count }));
    }
    const untried = aboutColours(
      scene,
      tally.can.map(({ colour }) => colour),
    );
    return t('reasoning:missed.untried', { pegs: untried.colours, count });
  };
  return { sentences: [rowMisses(telling), shows()] };
}

export function missedSpent(telling: Telling, tally: Tally<NthPeg>): Argument {
  const { scene, t, step, hence } = telling;
  const [pegs, spare] = [pegList(scene, tally.sure), spareOf(tally)];
  const shows = (): string => {
    if (step.clash) return hence(t('reasoning:missed.tooMany', { pegs }));
    if (spare === 0) return hence(t('reasoning:missed.nothingElse', { pegs }));
    if (tally.sure.length > 0) return hence(t('reasoning:missed.andMore', { pegs, spare }));
    return t('reasoning:missed.extra', { count: spare });
  };
  return { sentences: [rowMisses(telling), shows()] };
}

export function onlyExact(telling: Telling, form: 'stays' | 'stays-in' | 'stays-out'): Argument {
  const { scene, t, step, hence } = telling;
  const row = rowOf(telling);
  const look = t('reasoning:stays.look', { row });
  if (step.clash) return { sentences: [look, hence(t('reasoning:stays.misplaced'))] };
  const colours = ascending(step.notes.map(({ colour }) => colour));
  if (form === 'stays-in') {
    const count = step.notes.length;
    return { sentences: [look, hence(t('reasoning:stays.mustBeExact', { count }))] };
  }
  if (form === 'stays-out') {
    const values = aboutColours(scene, colours);
    return { sentences: [look, hence(t('reasoning:stays.noExactEither', values))] };
  }
  const any = eitherOf(
    scene,
    colours.map((colour) => colourWord(scene, colour)),
  );
  return {
    sentences: [look, hence(t('reasoning:stays.elsewhere', { colours: any }))],
    conclusion: t('reasoning:stays.there', { row, ...aboutColours(scene, colours) }),
  };
}
