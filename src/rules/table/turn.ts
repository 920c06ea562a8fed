import type { PublicMatch, PublicRound } from './match.ts';

export interface Turn {
  readonly type: 'secret' | 'guess';
  readonly seat: number;
  /** The round and the row that the move will fill, counted from 0. */
  readonly round: number;
  readonly row: number;
}

export function isRoundOver(match: PublicMatch, round: PublicRound): boolean {
  return round.solvedBy !== null || round.rows.length === match.board.rows;
}

/** The seat that plays a row: breakers take turns in seat order, from the maker's left. */
export function breakerOf(players: number, maker: number, row: number): number {
  return (maker + 1 + (row % (players - 1))) % players;
}

/** The move that the match is waiting for, or null once it is finished. */
export function turnOf(match: PublicMatch): Turn | null {
  const { rounds, players } = match;
  const latest = rounds.at(-1);
  if (latest && !isRoundOver(match, latest)) {
    const row = latest.rows.length;
    const seat = breakerOf(players.length, latest.maker, row);
    return { type: 'guess', seat, round: rounds.length - 1, row };
  }
  if (rounds.length === match.length) return null;
  return { type: 'secret', seat: rounds.length % players.length, round: rounds.length, row: 0 };
}
