import { seededRandom } from '../../src/rules/random.ts';
import { unwrap } from '../../src/rules/result.ts';
import { startMatch, type Match } from '../../src/rules/table/match.ts';
import { playTable } from '../../src/rules/table/play.ts';
import { winnersOf } from '../../src/rules/table/scoring.ts';
import { turnOf } from '../../src/rules/table/turn.ts';
import { seatView } from '../../src/rules/table/view.ts';
import { computerMove } from '../../src/solver/players/move.ts';
import { SKILLS, type Skill } from '../../src/solver/players/skill.ts';
import { heading, report, type Settings } from './report.ts';

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

async function playMatch(skills: readonly Skill[], seed: number): Promise<Match> {
  const random = seededRandom(seed);
  const players = skills.map((skill, seat) => `${skill} ${seat}`);
  let match = unwrap(startMatch({ board: 'table', players }));
  for (let turn = turnOf(match); turn; turn = turnOf(match)) {
    const move = await computerMove(seatView(match, null), skills[turn.seat] ?? 'steady', random);
    match = unwrap(playTable(match, unwrap(move)));
  }
  return match;
}

/** The share of matches that Expert wins alone, taking each seat in turn among Steady players. */
async function expertShare(players: number, matches: number): Promise<number> {
  let wins = 0;
  for (let seed = 0; seed < matches; seed++) {
    const skills = Array<Skill>(players)
      .fill('steady')
      .with(seed % players, 'expert');
    const winners = winnersOf(await playMatch(skills, seed));
    if (winners.length === 1 && winners[0] === seed % players) wins++;
  }
  return wins / matches;
}

export async function measurePlayers({ quick }: Settings): Promise<void> {
  const matches = quick ? 150 : 3000;
  heading(`Computer players on table, ${matches} seeded matches; a shared win does not count`);
  const share = await expertShare(3, matches);
  report('Expert against 2 Steady, at least 60%', percent(share), share >= 0.6);
  if (quick) return;
  for (const others of [3, 4]) {
    report(`Expert against ${others} Steady`, percent(await expertShare(others + 1, matches)));
  }
  for (const skill of SKILLS) {
    const rounds = [];
    for (let seed = 0; seed < matches; seed++) {
      rounds.push(...(await playMatch([skill, skill], seed)).rounds);
    }
    const rows = rounds.reduce((sum, round) => sum + round.rows.length, 0) / rounds.length;
    const broken = rounds.filter((round) => round.solvedBy !== null).length / rounds.length;
    report(`${skill} as the only breaker`, `${rows.toFixed(2)} rows, breaks ${percent(broken)}`);
  }
}
