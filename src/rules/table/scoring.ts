import type { Clue } from '../clue.ts';
import type { PublicMatch, PublicRound } from './match.ts';
import { isRoundOver, turnOf } from './turn.ts';

export const SOLVING_POINTS = 10;

/** What the maker of an unbroken secret gets, by the number of players. */
export const UNBROKEN_POINTS: Readonly<Record<number, number>> = { 3: 40, 4: 30, 5: 25 };

/** What a row earns its player. Two players count rounds won instead. */
export function rowPoints(match: Pick<PublicMatch, 'board' | 'players'>, clue: Clue): number {
  if (match.players.length === 2) return 0;
  return clue.exact === match.board.pegs ? SOLVING_POINTS : 2 * clue.exact + clue.misplaced;
}

export function isUnbroken(match: PublicMatch, round: PublicRound): boolean {
  return round.solvedBy === null && isRoundOver(match, round);
}

/** What each seat has from one round so far: 1 for winning it with two players, else points. */
export function roundScores(match: PublicMatch, round: PublicRound): number[] {
  return match.players.map((_, seat) => {
    if (seat === round.maker) return makerScore(match, round);
    if (match.players.length === 2) return Number(round.solvedBy === seat);
    return sum(round.rows.filter((row) => row.seat === seat).map((row) => row.points));
  });
}

function makerScore(match: PublicMatch, round: PublicRound): number {
  const players = match.players.length;
  if (players === 2) return Number(isUnbroken(match, round));
  if (isUnbroken(match, round)) return UNBROKEN_POINTS[players] ?? 0;
  return round.solvedBy !== null && match.house.rowsCount ? round.rows.length - 1 : 0;
}

export function totalsOf(match: PublicMatch): number[] {
  const scores = match.rounds.map((round) => roundScores(match, round));
  return match.players.map((_, seat) => sum(scores.map((round) => round[seat] ?? 0)));
}

/** How many rows each seat has played as a breaker. */
export function rowsUsed(match: PublicMatch): number[] {
  const rows = match.rounds.flatMap((round) => round.rows);
  return match.players.map((_, seat) => rows.filter((row) => row.seat === seat).length);
}

/** Empty until the match is finished; names everyone in a tie. */
export function winnersOf(match: PublicMatch): number[] {
  if (turnOf(match)) return [];
  const leaders = seatsWithMost(totalsOf(match));
  const rowsDecide = match.house.rowsCount && match.players.length === 2 && leaders.length === 2;
  return rowsDecide ? seatsWithMost(rowsUsed(match).map((rows) => -rows)) : leaders;
}

function seatsWithMost(values: readonly number[]): number[] {
  const most = Math.max(...values);
  return values.flatMap((value, seat) => (value === most ? [seat] : []));
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
