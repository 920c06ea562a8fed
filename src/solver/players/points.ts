import { randomBelow, type Random } from '../../rules/random.ts';
import type { PublicMatch } from '../../rules/table/match.ts';
import { rowPoints, SOLVING_POINTS } from '../../rules/table/scoring.ts';
import { allSecrets, decodeClue, type Code } from '../code.ts';
import type { Engine } from '../engine.ts';
import type { Situation } from '../situation.ts';
import { noveltyTest } from '../symmetry.ts';

/** The points that one more turn brings, fitted to seeded matches against Steady. */
const ROUND_GOES_ON = 6;

/**
 * What it is worth, in points, to leave this many secrets to the next player. With few, that player
 * is likely to take the ten points and end the round; with many, there are more rows to score from.
 * Both matter less at a larger table.
 */
function worthOfLeaving(secrets: number, otherBreakers: number): number {
  return (ROUND_GOES_ON - SOLVING_POINTS / secrets) / otherBreakers;
}

/** The guess with the most points expected: its own, and the worth of what it leaves. */
export function guessForPoints(
  engine: Engine,
  situation: Situation,
  match: PublicMatch,
  random: Random,
): Code {
  const { board, house } = match;
  const otherBreakers = match.players.length - 2;
  const legal = allSecrets({ ...board, repeats: board.pegs }).filter(
    (guess) => !house.noReplays || !situation.played.includes(guess),
  );
  const pointsOver = (guess: Code): number =>
    engine.split(situation, guess).reduce((sum, { clue, secrets }) => {
      const later = secrets[0] === guess ? 0 : worthOfLeaving(secrets.length, otherBreakers);
      return sum + secrets.length * (rowPoints(match, decodeClue(clue)) + later);
    }, 0);
  // Shuffled, so that of equally good rows it is not always the same one that gets played.
  return shuffled(legal, random)
    .filter(noveltyTest(board, situation))
    .map((guess) => ({ guess, points: pointsOver(guess) }))
    .reduce((best, next) => (next.points > best.points ? next : best)).guess;
}

function shuffled(codes: readonly Code[], random: Random): Code[] {
  const mixed: Code[] = [];
  for (const code of codes) {
    const place = randomBelow(random, mixed.length + 1);
    mixed.push(mixed[place] ?? code);
    mixed[place] = code;
  }
  return mixed;
}
