import type { Row } from '../row.ts';
import type { Match, PublicMatch, PublicRound } from './match.ts';
import { totalsOf, winnersOf } from './scoring.ts';
import { isRoundOver, turnOf, type Turn } from './turn.ts';

export interface TableOutcome {
  readonly finished: boolean;
  /** By seat: rounds won with two players, else points. */
  readonly totals: readonly number[];
  readonly winners: readonly number[];
  readonly rounds: readonly PublicRound[];
}

export interface RoundView extends PublicRound {
  /** Present for the round's maker, and for everyone once the round is over. */
  readonly secret?: Row;
}

export interface MatchView extends PublicMatch, TableOutcome {
  readonly rounds: readonly RoundView[];
  readonly turn: Turn | null;
}

// Fields are picked one by one: whatever a round gains later stays hidden until it is named here.
function publicRound({ maker, solvedBy, rows }: PublicRound): PublicRound {
  return { maker, solvedBy, rows };
}

export function tableOutcome(match: PublicMatch): TableOutcome {
  return {
    finished: turnOf(match) === null,
    totals: totalsOf(match),
    winners: winnersOf(match),
    rounds: match.rounds.map(publicRound),
  };
}

/** What one seat may see of a match. A watcher's seat is null. */
export function seatView(match: Match, seat: number | null): MatchView {
  const { board, players, length, house } = match;
  const rounds = match.rounds.map((round): RoundView => {
    const maySeeSecret = round.maker === seat || isRoundOver(match, round);
    return maySeeSecret ? { ...publicRound(round), secret: round.secret } : publicRound(round);
  });
  return { board, players, length, house, turn: turnOf(match), ...tableOutcome(match), rounds };
}
