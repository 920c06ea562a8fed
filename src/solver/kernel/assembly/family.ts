import { countParts, countSizes, sizes } from './block';
import { secretCount, tallyOf } from './secrets';
import {
  addWork,
  blocks,
  combine,
  costOfEvenSplit,
  costOfPart,
  groups,
  LANES,
  MOST_PEGS,
} from './state';
import { pegs, SPREAD_BYTES, spreads, tallies, winBonus } from './state';

/** Hands the caller a guess that costs less than the limit. The answer is the new limit. */
declare function offer(guess: i32, cost: f64): f64;

const GROUPS = MOST_PEGS + 1;
/** u32 by shared pegs: the address past the end of that group's list. */
const groupEnds = memory.data(GROUPS * 4, 4);
/** u8 by rank: the shared pegs of the groups that have secrets, the largest group first. */
const ranking = memory.data(GROUPS);
/** f64 by rank: the least that this group and all smaller ones can cost. */
const leastFrom = memory.data((GROUPS + 1) * 8, 8);
/** u8 by rank: the most parts that this group and all smaller ones can give. */
const mostPartsFrom = memory.data(GROUPS + 1);
const laneParts = memory.data(LANES, 16);
const laneCosts = memory.data(LANES * 8, 8);
let ranks = 0;
/** The lanes of the block last weighed whose guess is one of the secrets. */
let winners = 0;

function groupStart(shared: i32): usize {
  return groups + shared * secretCount * 4;
}

function groupEnd(shared: i32): usize {
  return load<u32>(groupEnds + shared * 4);
}

function groupSize(shared: i32): i32 {
  return i32(groupEnd(shared) - groupStart(shared)) >> 2;
}

function sortIntoGroups(tally: u64): void {
  for (let shared = 0; shared <= pegs; shared++) {
    store<u32>(groupEnds + shared * 4, groupStart(shared));
  }
  for (let index = 0; index < secretCount; index++) {
    const end = groupEnds + usize(popcnt(tally & load<u64>(tallies + index * 8))) * 4;
    const at = load<u32>(end);
    store<u32>(at, spreads + index * SPREAD_BYTES);
    store<u32>(end, at + 4);
  }
}

function leastCostOfGroup(shared: i32): f64 {
  const size = groupSize(shared);
  if (shared < pegs || size === 0) return costOfEvenSplit(size, shared + 1);
  // With every peg shared, one secret at most is all exact, and none has just one peg misplaced.
  return combine(costOfPart(1), costOfEvenSplit(size - 1, pegs - 1));
}

function mostPartsOfGroup(shared: i32): i32 {
  return min(groupSize(shared), min(shared + 1, pegs));
}

function rankGroups(): void {
  ranks = 0;
  for (let shared = 0; shared <= pegs; shared++) {
    const size = groupSize(shared);
    if (size === 0) continue;
    let rank = ranks++;
    for (; rank > 0 && groupSize(load<u8>(ranking + rank - 1)) < size; rank--) {
      store<u8>(ranking + rank, load<u8>(ranking + rank - 1));
    }
    store<u8>(ranking + rank, shared);
  }
  let least: f64 = 0;
  let mostParts = 0;
  for (let rank = ranks; ; rank--) {
    store<f64>(leastFrom + rank * 8, least);
    store<u8>(mostPartsFrom + rank, mostParts);
    if (rank === 0) return;
    const shared = load<u8>(ranking + rank - 1);
    least = combine(least, leastCostOfGroup(shared));
    mostParts += mostPartsOfGroup(shared);
  }
}

/** The lanes whose guess makes at least `needed` parts. Far cheaper than costing them. */
function sieve(block: usize, needed: i32, lanes: i32): i32 {
  v128.store(laneParts, i8x16.splat(0));
  for (let rank = 0; rank < ranks && lanes !== 0; rank++) {
    const shared = load<u8>(ranking + rank);
    addWork(groupSize(shared) / 2 + 2);
    countParts(block, groupStart(shared), groupEnd(shared), laneParts);
    const neededSoFar = i8x16.splat(i8(needed - load<u8>(mostPartsFrom + rank + 1)));
    lanes &= i8x16.bitmask(i8x16.ge_s(v128.load(laneParts), neededSoFar));
  }
  return lanes;
}

/** The lanes whose guess costs less than `limit`, with their costs in `laneCosts`. */
function weigh(block: usize, limit: f64, lanes: i32): i32 {
  winners = 0;
  for (let rank = 0; rank < ranks && lanes !== 0; rank++) {
    const shared: i32 = load<u8>(ranking + rank);
    const leastOfRest = load<f64>(leastFrom + (rank + 1) * 8);
    addWork(groupSize(shared) + 8 + 2 * popcnt(lanes));
    countSizes(block, groupStart(shared), groupEnd(shared), shared);
    for (let left = lanes; left !== 0; left &= left - 1) {
      const lane = ctz(left);
      let cost = rank === 0 ? 0 : load<f64>(laneCosts + lane * 8);
      for (let exact = 0; exact <= shared; exact++) {
        const size = load<i32>(sizes + (exact * LANES + lane) * 4);
        cost = combine(cost, costOfPart(size));
      }
      if (shared === pegs) winners |= load<i32>(sizes + (pegs * LANES + lane) * 4) << lane;
      store<f64>(laneCosts + lane * 8, cost);
      lanes ^= i32(combine(cost, leastOfRest) >= limit) << lane;
    }
  }
  return lanes;
}

/** The fewest parts with which the secrets could cost less than `limit`. */
function partsNeeded(limit: f64): i32 {
  let parts: i32 = load<u8>(mostPartsFrom);
  while (parts > 1 && costOfEvenSplit(secretCount, parts - 1) < limit) parts--;
  return parts;
}

/**
 * Offers, in order, each guess of a family that costs less than the limit. The family has `size`
 * arrangements of the row `code`, from `firstBlock` on. Returns the limit as it then stands.
 */
export function scanFamily(code: u32, firstBlock: i32, size: i32, limit: f64): f64 {
  sortIntoGroups(tallyOf(code));
  rankGroups();
  addWork(secretCount / 2 + 40);
  const bonus = groupSize(pegs) > 0 ? winBonus : 0;
  let needed = 0;
  for (let done = 0; done < size && load<f64>(leastFrom) < limit + bonus; done += LANES) {
    const firstGuess = firstBlock * LANES + done;
    const block = blocks + firstGuess * pegs;
    let lanes = (1 << min(size - done, LANES)) - 1;
    if (needed === 0) needed = partsNeeded(limit + bonus);
    // The sieve is wasted when nearly every guess makes enough parts.
    if (needed * 2 > load<u8>(mostPartsFrom)) lanes = sieve(block, needed, lanes);
    for (lanes = weigh(block, limit + bonus, lanes); lanes !== 0; lanes &= lanes - 1) {
      const lane = ctz(lanes);
      const cost = load<f64>(laneCosts + lane * 8) - bonus * ((winners >> lane) & 1);
      if (cost >= limit) continue;
      limit = offer(firstGuess + lane, cost);
      needed = 0;
    }
  }
  return limit;
}
