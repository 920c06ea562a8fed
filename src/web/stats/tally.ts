import type { Level } from '../../rules/board.ts';
import { hadHelp } from '../solo/help.ts';
import type { Played, PlayedSolo } from '../storage/played.ts';

function finishedAt({ record }: Played): string {
  return record.finishedAt ?? record.startedAt ?? '';
}

export function oldestFirst(games: readonly Played[]): Played[] {
  // Instants in ISO 8601 and UTC sort as text, which is many times quicker than parsing them.
  return games.toSorted((one, other) => (finishedAt(one) < finishedAt(other) ? -1 : 1));
}

/** Practice and challenges stay out: their secrets were not drawn as a level draws them. */
export function gamesAt(games: readonly Played[], level: Level): PlayedSolo[] {
  return games.filter(
    (played): played is PlayedSolo =>
      'game' in played &&
      played.game.board.id === level &&
      !played.record.practice &&
      !('challenge' in played.record),
  );
}

export interface Tally {
  readonly played: number;
  readonly won: number;
  /** Wins in a row: the latest run, and the longest. */
  readonly streak: number;
  readonly longest: number;
  /** From rows used to games won. */
  readonly histogram: Readonly<Record<string, number>>;
  /** The rows used, summed over the games won. */
  readonly total: number;
}

/**
 * Counts the games with help, or those without; they must come oldest first. A loss of either kind
 * ends a streak, or a hint could hide it.
 */
export function tally(games: readonly PlayedSolo[], helped: boolean): Tally {
  const histogram: Record<string, number> = {};
  let [played, won, streak, longest, total] = [0, 0, 0, 0, 0];
  for (const { game, record } of games) {
    if (game.status !== 'won') streak = 0;
    if (hadHelp(record) !== helped) continue;
    played++;
    if (game.status !== 'won') continue;
    won++;
    longest = Math.max(longest, ++streak);
    total += game.rows.length;
    histogram[game.rows.length] = (histogram[game.rows.length] ?? 0) + 1;
  }
  return { played, won, streak, longest, histogram, total };
}
