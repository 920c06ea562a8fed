// A block of 16 guesses against one group of secrets: `from` and `to` bound the group's list.
import { LANES, MOST_PEGS, pegs } from './state';

/** u32 for each number of exact pegs and each guess of the block: the size of that part. */
export const sizes = memory.data((MOST_PEGS + 1) * LANES * 4, 16);

function matches(block: usize, spread: usize, slot: usize): v128 {
  return i8x16.eq(v128.load(block + slot * LANES), v128.load32_splat(spread + slot * 4));
}

/** Each guess's exact pegs against one secret. A match is -1, hence the subtractions. */
function exactPegs(block: usize, spread: usize, slots: i32): v128 {
  let exact = i8x16.neg(matches(block, spread, 0));
  exact = i8x16.sub(exact, matches(block, spread, 1));
  exact = i8x16.sub(exact, matches(block, spread, 2));
  exact = i8x16.sub(exact, matches(block, spread, 3));
  if (slots <= 4) return exact;
  exact = i8x16.sub(exact, matches(block, spread, 4));
  exact = i8x16.sub(exact, matches(block, spread, 5));
  if (slots <= 6) return exact;
  exact = i8x16.sub(exact, matches(block, spread, 6));
  return i8x16.sub(exact, matches(block, spread, 7));
}

/** Stores how many parts each guess makes of the group, added to the 16 bytes at `parts`. */
export function countParts(block: usize, from: usize, to: usize, parts: usize): void {
  // 7 exact of 8 shared pegs cannot occur, so 8 can take the same bit.
  const bitOfExact = i8x16(1, 2, 4, 8, 16, 32, 64, -128, -128, 0, 0, 0, 0, 0, 0, 0);
  const slots = pegs;
  let seen = i8x16.splat(0);
  for (let at = from; at < to; at += 4) {
    const exact = inline.always(exactPegs(block, load<u32>(at), slots));
    seen = v128.or(seen, i8x16.swizzle(bitOfExact, exact));
  }
  v128.store(parts, i8x16.add(v128.load(parts), i8x16.popcnt(seen)));
}

function countIf(counts: v128, exact: v128, wanted: i8): v128 {
  return i8x16.sub(counts, i8x16.eq(exact, i8x16.splat(wanted)));
}

function addQuarter(at: usize, counts: v128): void {
  v128.store(at, i32x4.add(v128.load(at), counts));
}

/** Adds counts to `sizes`, and returns `rest` without them. */
function addSizes(exact: i32, counts: v128, rest: v128): v128 {
  const at = sizes + exact * LANES * 4;
  const low = i16x8.extend_low_i8x16_u(counts);
  const high = i16x8.extend_high_i8x16_u(counts);
  addQuarter(at, i32x4.extend_low_i16x8_u(low));
  addQuarter(at + 16, i32x4.extend_high_i16x8_u(low));
  addQuarter(at + 32, i32x4.extend_low_i16x8_u(high));
  addQuarter(at + 48, i32x4.extend_high_i16x8_u(high));
  return i8x16.sub(rest, counts);
}

/** Fills `sizes` for 0 to `shared` exact pegs. */
export function countSizes(block: usize, from: usize, to: usize, shared: i32): void {
  const slots = pegs;
  const none = i8x16.splat(0);
  for (let at = 0; at <= shared * LANES * 4; at += LANES * 4) {
    v128.store(sizes + at, none);
    v128.store(sizes + at, none, 16);
    v128.store(sizes + at, none, 32);
    v128.store(sizes + at, none, 48);
  }
  // Counts are bytes, so they are emptied into `sizes` every 255 secrets.
  for (let start = from; start < to; start += 255 * 4) {
    const end = min(to, start + 255 * 4);
    // prettier-ignore
    let c0 = none, c1 = none, c2 = none, c3 = none, c4 = none, c5 = none, c6 = none, c7 = none;
    for (let at = start; at < end; at += 4) {
      const exact = inline.always(exactPegs(block, load<u32>(at), slots));
      c0 = countIf(c0, exact, 0);
      c1 = countIf(c1, exact, 1);
      c2 = countIf(c2, exact, 2);
      if (shared <= 3) continue;
      c3 = countIf(c3, exact, 3);
      c4 = countIf(c4, exact, 4);
      if (shared <= 5) continue;
      c5 = countIf(c5, exact, 5);
      c6 = countIf(c6, exact, 6);
      c7 = countIf(c7, exact, 7);
    }
    // Whatever is left has all its shared pegs exact.
    let rest = i8x16.splat(i8((end - start) / 4));
    if (shared > 0) rest = addSizes(0, c0, rest);
    if (shared > 1) rest = addSizes(1, c1, rest);
    if (shared > 2) rest = addSizes(2, c2, rest);
    if (shared > 3) rest = addSizes(3, c3, rest);
    if (shared > 4) rest = addSizes(4, c4, rest);
    if (shared > 5) rest = addSizes(5, c5, rest);
    if (shared > 6) rest = addSizes(6, c6, rest);
    if (shared > 7) rest = addSizes(7, c7, rest);
    addSizes(shared, rest, rest);
  }
}
