import { codeOfPegs, coloursIn, pegsOf, type Code, type Shape } from './code.ts';
import type { Situation } from './situation.ts';

/** A way to move slots and rename played colours that leaves every played row as it was. */
interface Symmetry {
  /** For each slot, the slot that it takes its peg from. */
  readonly sources: readonly number[];
  readonly renaming: readonly (number | undefined)[];
}

/**
 * A test that passes a guess only if none like it has passed before. Two guesses are alike when a
 * symmetry of the situation turns one into the other: best play after them needs as many rows.
 */
export function noveltyTest(shape: Shape, situation: Situation): (guess: Code) => boolean {
  const unionOf = (codes: readonly Code[]): number =>
    codes.reduce((colours, code) => colours | coloursIn(shape, code), 0);
  const present = unionOf(situation.secrets);
  const unplayed = present & ~unionOf(situation.played);
  const empty = shape.colours;
  // A colour that is in no secret acts as an empty slot.
  const effectivePegs = (code: Code): number[] =>
    pegsOf(shape, code).map((peg) => (present & (1 << peg) ? peg : empty));
  const unplayedColours = [...Array(empty).keys()].filter((colour) => unplayed & (1 << colour));
  const symmetries = symmetriesOf(shape, situation.played.map(effectivePegs));

  /** Unplayed colours are interchangeable, so they are named in order of appearance. */
  function normalForm(pegs: readonly number[]): Code {
    const met: number[] = [];
    return codeOfPegs(
      pegs.map((peg) => {
        if (!(unplayed & (1 << peg))) return peg;
        if (!met.includes(peg)) met.push(peg);
        return unplayedColours[met.indexOf(peg)] ?? peg;
      }),
    );
  }

  const seen = new Set<Code>();
  return (guess) => {
    const pegs = effectivePegs(guess);
    if (seen.has(normalForm(pegs))) return false;
    for (const { sources, renaming } of symmetries) {
      const moved = sources.map((source) => pegs[source] ?? empty);
      seen.add(normalForm(moved.map((peg) => renaming[peg] ?? peg)));
    }
    return true;
  };
}

function symmetriesOf(shape: Shape, rows: readonly (readonly number[])[]): Symmetry[] {
  const columns = Array.from({ length: shape.pegs }, (_, slot) =>
    rows.map((row) => row[slot] ?? 0),
  );
  const onlyEmpty: (number | undefined)[] = [];
  onlyEmpty[shape.colours] = shape.colours;
  let partial: Symmetry[] = [{ sources: [], renaming: onlyEmpty }];
  for (const target of columns) {
    partial = partial.flatMap(({ sources, renaming }) =>
      columns.flatMap((column, source) => {
        const extended = !sources.includes(source) && extend(renaming, column, target);
        return extended ? [{ sources: [...sources, source], renaming: extended }] : [];
      }),
    );
  }
  return partial;
}

/** The renaming, extended to turn one column into another, unless it cannot stay one to one. */
function extend(
  renaming: Symmetry['renaming'],
  from: readonly number[],
  to: readonly number[],
): Symmetry['renaming'] | undefined {
  const extended = [...renaming];
  const agrees = from.every((colour, row) => {
    if (extended[colour] === undefined && !extended.includes(to[row])) extended[colour] = to[row];
    return extended[colour] === to[row];
  });
  return agrees ? extended : undefined;
}
