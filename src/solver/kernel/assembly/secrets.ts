import { codes, colours, pegs, SPREAD_BYTES, spreads, tallies } from './state';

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

/** Prepares `count` codes for scanFamily. Returns a bit for each colour in them. */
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
