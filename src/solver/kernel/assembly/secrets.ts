import { clues, codes, colours, combine, costOfPart, MOST_PEGS, pegs } from './state';
import { SPREAD_BYTES, spreads, tallies, winBonus } from './state';

const CLUE_KINDS = MOST_PEGS * 16 + 1;
const partSizes = memory.data(CLUE_KINDS * 4, 4);

export let secretCount = 0;

function pegAt(code: u32, slot: i32): i32 {
  return (code >> ((pegs - 1 - slot) * 4)) & 15;
}

/** A field of bits for each colour, with a bit set for each peg: common bits are shared pegs. */
export function tallyOf(code: u32): u64 {
  const field: u64 = (1 << pegs) - 1;
  let tally: u64 = 0;
  for (let slot = 0; slot < pegs; slot++, code >>= 4) {
    const colour: i32 = code & 15;
    const start: u64 = colour * pegs;
    if (colour < colours) tally += (tally & (field << start)) + ((1 as u64) << start);
  }
  return tally;
}

function clueFrom(secret: u32, guess: u32, sharedBits: u64): i32 {
  let differing = secret ^ guess;
  differing |= differing >> 2;
  const exact = pegs - popcnt((differing | (differing >> 1)) & 0x11111111);
  return exact * 15 + i32(popcnt(sharedBits));
}

export function writeClues(count: i32, guess: u32): void {
  const tally = tallyOf(guess);
  for (let index = 0; index < count; index++) {
    const secret = load<u32>(codes + index * 4);
    const sharedBits = tally & tallyOf(secret);
    store<u8>(clues + index, clueFrom(secret, guess, sharedBits));
  }
}

/** Prepares `count` codes for costOfSecret and scanFamily. Returns a bit for each colour in them. */
export function loadSecrets(count: i32): i32 {
  secretCount = count;
  let present = 0;
  for (let index = 0; index < count; index++) {
    const code = load<u32>(codes + index * 4);
    const spread = spreads + index * SPREAD_BYTES;
    store<u64>(tallies + index * 8, tallyOf(code));
    // Slots past the last hold a colour that no guess has.
    v128.store(spread, i8x16.splat(-1));
    v128.store(spread, i8x16.splat(-1), 16);
    for (let slot = 0; slot < pegs; slot++) {
      const colour = pegAt(code, slot);
      store<u32>(spread + slot * 4, colour * 0x01010101);
      present |= 1 << colour;
    }
  }
  return present;
}

/** The cost of guessing one of the loaded secrets. Most small sets need nothing more. */
export function costOfSecret(chosen: i32): f64 {
  const guess = load<u32>(codes + chosen * 4);
  const tally = load<u64>(tallies + chosen * 8);
  for (let index = 0; index < secretCount; index++) {
    const sharedBits = tally & load<u64>(tallies + index * 8);
    const clue = clueFrom(load<u32>(codes + index * 4), guess, sharedBits);
    store<u8>(clues + index, clue);
    store<i32>(partSizes + clue * 4, load<i32>(partSizes + clue * 4) + 1);
  }
  let cost: f64 = 0;
  for (let index = 0; index < secretCount; index++) {
    const size = partSizes + i32(load<u8>(clues + index)) * 4;
    cost = combine(cost, costOfPart(load<i32>(size)));
    store<i32>(size, 0);
  }
  return cost - winBonus;
}
