import type { BoardSize } from '../../rules/board.ts';
import type { ScoredRow } from '../../rules/clue.ts';
import type { Colour } from '../../rules/row.ts';
import { encodeRow } from '../../solver/code.ts';
import { mixOf, type Mix } from '../../solver/secret-space.ts';
import { countBits, firstBits, membersOf } from '../bits.ts';
import { holdsFor, type Amount, type Fact, type Spread } from './fact.ts';

interface Range {
  readonly least: number;
  readonly most: number;
}

export function rangeOf({ mixes }: Spread, measure: (mix: Mix) => number): Range {
  let [least, most] = [Infinity, 0];
  for (const mix of mixes) {
    const value = measure(mix);
    if (value < least) least = value;
    if (value > most) most = value;
  }
  return { least, most };
}

/** The ends of a range that say more than "from none to `limit`". */
function amountsIn({ least, most }: Range, limit: number): Amount[] {
  if (least === most) return [{ bound: 'exactly', count: least }];
  return [
    ...(least > 0 ? [{ bound: 'at-least', count: least } as const] : []),
    ...(most < limit ? [{ bound: 'at-most', count: most } as const] : []),
  ];
}

/** The sets that a person would think about: a colour, two, those in a row and those not in it. */
function colourSets(board: BoardSize, rows: readonly ScoredRow[]): number[] {
  const everyColour = firstBits(board.colours);
  const singles = membersOf(everyColour).map((colour) => 1 << colour);
  const played = rows.map(({ guess }) => mixOf(board, encodeRow(board, guess)).colours);
  const unplayed = played.map((colours) => everyColour & ~colours);
  const pairs = singles.flatMap((one) => singles.map((other) => one | other));
  return [...new Set([...singles, ...played, ...unplayed, ...pairs])].filter((set) => set > 0);
}

function setFacts(spread: Spread, set: number): Fact[] {
  const colours = membersOf(set);
  const range = rangeOf(spread, (mix) => countBits(mix.colours & set));
  if (range.most === 0) return [{ type: 'absent', colours }];
  if (range.least === colours.length) return [{ type: 'present', colours }];
  return amountsIn(range, colours.length).map((amount) => ({ type: 'among', colours, ...amount }));
}

function countFacts(board: BoardSize, spread: Spread, colour: Colour): Fact[] {
  const range = rangeOf(spread, (mix) => mix.counts[colour] ?? 0);
  const isAbsentOrPresent = ({ bound, count }: Amount): boolean =>
    count === 0 || (count === 1 && (bound === 'at-least' || board.repeats === 1));
  return amountsIn(range, board.repeats)
    .filter((amount) => !isAbsentOrPresent(amount))
    .map((amount) => ({ type: 'count', colour, ...amount }));
}

function slotFacts(board: BoardSize, possible: number, slot: number): Fact[] {
  const excluded = membersOf(firstBits(board.colours) & ~possible);
  const colours = membersOf(possible);
  return [
    ...(colours.length <= 2 ? [{ type: 'slot', slot, colours } as const] : []),
    ...excluded.map((colour) => ({ type: 'not-slot', slot, colour }) as const),
  ];
}

/** What can be said of every secret in a spread. Some of it may need no row at all. */
export function listFacts(board: BoardSize, rows: readonly ScoredRow[], spread: Spread): Fact[] {
  return [
    ...colourSets(board, rows).flatMap((set) => setFacts(spread, set)),
    ...membersOf(firstBits(board.colours)).flatMap((colour) => countFacts(board, spread, colour)),
    ...spread.slots.flatMap((possible, slot) => slotFacts(board, possible, slot)),
  ];
}

/** Whether a fact adds to what is known, without going over a colour that is already settled. */
export function isNews(fact: Fact, known: Spread): boolean {
  if (holdsFor(fact)(known)) return false;
  if (fact.type !== 'absent' && fact.type !== 'present' && fact.type !== 'among') return true;
  return fact.colours.every((colour) => {
    const { least, most } = rangeOf(known, (mix) => (mix.colours >> colour) & 1);
    return least < most;
  });
}

/** How much a fact helps a person, from 1 to about 10. Those under 5 are the fallbacks. */
export function worthOf(fact: Fact): number {
  switch (fact.type) {
    case 'slot':
      return fact.colours.length === 1 ? 10 : 4;
    case 'absent':
      return 9 + fact.colours.length / 4;
    case 'present':
      return 7 + fact.colours.length / 4;
    case 'count':
      return { exactly: 8.5, 'at-least': 7.5, 'at-most': 2 + 1 / fact.count }[fact.bound];
    case 'among':
      return (fact.bound === 'exactly' ? 5 : 3.5) - fact.colours.length / 4;
    case 'not-slot':
      return 2;
    case 'variety':
      return 1;
  }
}
