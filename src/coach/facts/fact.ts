import type { Colour } from '../../rules/row.ts';
import { bitsOf, countBits } from '../bits.ts';
import { keepSecrets, type Mix, type SecretIndex, type SecretTable } from '../secrets.ts';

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
  readonly slots: number[];
  /** Their mixes. One may be listed twice, unless the secrets were added in the order `byMix`. */
  readonly mixes: Mix[];
}

export function emptySpread({ board }: SecretTable): Spread {
  return { slots: new Array<number>(board.pegs).fill(0), mixes: [] };
}

export function addSecret(table: SecretTable, { slots, mixes }: Spread, secret: SecretIndex): void {
  for (let slot = 0; slot < slots.length; slot++) {
    slots[slot] = (slots[slot] ?? 0) | (1 << table.colourAt(secret, slot));
  }
  const mix = table.mixOf(secret);
  if (mixes.length === 0 || mixes[mixes.length - 1] !== mix) mixes.push(mix);
}

export function spreadOf(table: SecretTable, secrets: Int32Array): Spread {
  const spread = emptySpread(table);
  for (let at = 0; at < secrets.length; at++) addSecret(table, spread, secrets[at] ?? 0);
  return spread;
}

type Test =
  | { readonly slot: number; readonly allowed: number }
  | { readonly slot?: undefined; readonly allows: (mix: Mix) => boolean };

function isWithin(value: number, { bound, count }: Amount): boolean {
  if (bound === 'exactly') return value === count;
  return bound === 'at-least' ? value >= count : value <= count;
}

function testOf(fact: Fact): Test {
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
export function obeying(table: SecretTable, secrets: Int32Array, fact: Fact): Int32Array {
  const test = testOf(fact);
  return keepSecrets(secrets, (secret) =>
    test.slot === undefined
      ? test.allows(table.mixOf(secret))
      : ((test.allowed >> table.colourAt(secret, test.slot)) & 1) === 1,
  );
}
