import type { Colour } from '../../rules/row.ts';
import { pegAt, type Code, type Dimensions } from '../../solver/code.ts';
import { keepSecrets, type Mix, type SecretSpace } from '../../solver/secret-space.ts';
import { bitsOf, countBits } from '../bits.ts';

type Bound = 'exactly' | 'at-least' | 'at-most';

export interface Amount {
  readonly bound: Bound;
  readonly count: number;
}

/** Something true of the secret. */
export type Fact =
  /** None, or each, of these colours is in it. */
  | { readonly type: 'absent' | 'present'; readonly colours: readonly Colour[] }
  /** How many pegs of a colour it has. */
  | ({ readonly type: 'count'; readonly colour: Colour } & Amount)
  /** How many of these colours are in it. */
  | ({ readonly type: 'among'; readonly colours: readonly Colour[] } & Amount)
  /** A slot holds this colour, or one of these two. */
  | { readonly type: 'slot'; readonly slot: number; readonly colours: readonly Colour[] }
  | { readonly type: 'not-slot'; readonly slot: number; readonly colour: Colour }
  /** How many different colours it has, and the share of the board's secrets that repeat one. */
  | {
      readonly type: 'variety';
      readonly least: number;
      readonly most: number;
      readonly repeating: number;
    };

export interface Deduction {
  readonly fact: Fact;
  /** The rows that prove it, with none to spare. Empty for what the board's rules alone say. */
  readonly rows: readonly number[];
  /** In a puzzle, whether the proof also rests on the hints before this one. */
  readonly usesEarlier: boolean;
}

/** All that facts ask about some secrets. Each fact is about one slot or about the mix. */
export interface Spread {
  /** By slot, a bit for each colour that some secret has there. */
  readonly slots: readonly number[];
  readonly mixes: readonly Mix[];
}

export function spreadOf(space: SecretSpace, secrets: readonly Code[]): Spread {
  const { board } = space;
  const slots = new Int32Array(board.pegs);
  const hasMix = new Uint8Array(space.mixes.length);
  for (let index = 0; index < secrets.length; index++) {
    const secret = secrets[index] ?? 0;
    addPegs(slots, 0, board, secret);
    hasMix[space.mixIndexOf(secret)] = 1;
  }
  return { slots: [...slots], mixes: space.mixes.filter((_, mix) => hasMix[mix]) };
}

/** Sets the bit of each peg of a secret, in the slots that start at `first`. */
export function addPegs(slots: Int32Array, first: number, board: Dimensions, secret: Code): void {
  for (let at = first + board.pegs - 1; at >= first; at--, secret >>>= 4) {
    slots[at] = (slots[at] ?? 0) | (1 << (secret & 15));
  }
}

type Test =
  | { readonly slot: number; readonly allowed: number }
  | { readonly slot?: undefined; readonly allows: (mix: Mix) => boolean };

function isWithin(value: number, { bound, count }: Amount): boolean {
  if (bound === 'exactly') return value === count;
  return bound === 'at-least' ? value >= count : value <= count;
}

export function testOf(fact: Fact): Test {
  const named = 'colours' in fact ? bitsOf(fact.colours) : 0;
  switch (fact.type) {
    case 'slot':
      return { slot: fact.slot, allowed: named };
    case 'not-slot':
      return { slot: fact.slot, allowed: ~(1 << fact.colour) };
    case 'absent':
      return { allows: ({ colours }) => (colours & named) === 0 };
    case 'present':
      return { allows: ({ colours }) => (colours & named) === named };
    case 'among':
      return { allows: ({ colours }) => isWithin(countBits(colours & named), fact) };
    case 'count':
      return { allows: ({ counts }) => isWithin(counts[fact.colour] ?? 0, fact) };
    case 'variety':
      return {
        allows: ({ colours }) =>
          countBits(colours) >= fact.least && countBits(colours) <= fact.most,
      };
  }
}

/** Tells whether a fact holds for every secret of a spread. */
export function holdsFor(fact: Fact): (spread: Spread) => boolean {
  const test = testOf(fact);
  if (test.slot !== undefined)
    return ({ slots }) => ((slots[test.slot] ?? 0) & ~test.allowed) === 0;
  return ({ mixes }) => mixes.every(test.allows);
}

/** Those of some secrets for which a fact holds. */
export function obeying(space: SecretSpace, secrets: readonly Code[], fact: Fact): readonly Code[] {
  const test = testOf(fact);
  if (test.slot !== undefined) {
    const { slot, allowed } = test;
    return keepSecrets(
      secrets,
      (secret) => ((allowed >> pegAt(space.board, secret, slot)) & 1) === 1,
    );
  }
  const isAllowed = space.mixes.map(test.allows);
  return keepSecrets(secrets, (secret) => isAllowed[space.mixIndexOf(secret)] ?? false);
}
