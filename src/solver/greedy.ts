import type { Code } from './code.ts';
import { SMALL_SET, type Engine } from './engine.ts';
import type { Offer } from './kernel/kernel.ts';
import { TOLERANCE, type Measure } from './measures.ts';
import type { Situation } from './situation.ts';

/** The guess of least cost. Ties go to a guess that could be the secret, then to the lowest row. */
export function greedyGuess(engine: Engine, situation: Situation, measure: Measure): Code {
  const { kernel } = engine;
  kernel.load(situation, measure);
  const isSmall = situation.secrets.length <= SMALL_SET;
  const secret = isSmall ? engine.cheapestSecret(situation, measure, Infinity) : undefined;
  const floor = kernel.floor() - (isSmall ? 0 : measure.winBonus);
  let best = secret ?? { guess: Infinity, cost: Infinity };
  if (best.cost < floor) return best.guess;

  // Only a row below the best so far can win a tie.
  const limitFrom = (row: Code): number => best.cost + (row < best.guess ? TOLERANCE : -TOLERANCE);
  const offer: Offer = (guess, cost) => {
    if (cost < limitFrom(guess)) best = { guess, cost };
    return limitFrom(guess);
  };
  for (const family of kernel.families()) {
    const limit = limitFrom(family.code);
    if (limit <= floor) break;
    kernel.scan(family, limit, offer);
  }
  return best.guess;
}
