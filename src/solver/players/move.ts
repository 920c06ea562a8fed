import { randomBelow, type Random } from '../../rules/random.ts';
import { ok, refuse } from '../../rules/result.ts';
import { randomSecret } from '../../rules/secret.ts';
import type { PublicMatch } from '../../rules/table/match.ts';
import type { TableMove } from '../../rules/table/play.ts';
import { turnOf } from '../../rules/table/turn.ts';
import { bestSecret, effortInPlay } from '../best.ts';
import { decodeRow, type Code } from '../code.ts';
import { loadStrategist, type Strategist } from '../strategist.ts';
import type { Answer } from '../types.ts';
import { guessForPoints } from './points.ts';
import type { Skill } from '../../rules/table/skill.ts';

/** How many of the latest rows Casual keeps in mind. */
const CASUAL_MEMORY = 2;

/**
 * A computer player's move for the seat whose turn it is. Every skill makes a uniform secret: any
 * preference could be learnt and played against.
 */
export async function computerMove(
  match: PublicMatch,
  skill: Skill,
  random: Random,
): Promise<Answer<TableMove>> {
  const turn = turnOf(match);
  if (!turn) return refuse({ code: 'match-over' });
  const { type, seat } = turn;
  if (type === 'secret') return ok({ type, seat, row: randomSecret(match.board, random) });
  const guess = chooseGuess(await loadStrategist(match.board), match, skill, random);
  if (guess === undefined) return refuse({ code: 'no-secret-fits' });
  return ok({ type, seat, row: decodeRow(match.board, guess) });
}

function chooseGuess(
  strategist: Strategist,
  match: PublicMatch,
  skill: Skill,
  random: Random,
): Code | undefined {
  const { engine } = strategist;
  const rows = match.rounds.at(-1)?.rows ?? [];
  const situation = engine.after(rows);
  if (situation.secrets.length === 0) return undefined;
  const anyOf = (codes: readonly Code[]): Code | undefined =>
    codes[randomBelow(random, codes.length)];
  switch (skill) {
    case 'casual': {
      const { secrets } = engine.after(rows.slice(-CASUAL_MEMORY));
      return anyOf(secrets.filter((secret) => !situation.played.includes(secret)));
    }
    case 'steady':
      return anyOf(situation.secrets);
    case 'expert':
      if (rows.length === match.board.rows - 1) {
        return bestSecret(engine, situation, effortInPlay(engine, situation)).guess;
      }
      if (match.players.length === 2) return strategist.best(situation).guess;
      return guessForPoints(engine, situation, match, random);
  }
}
