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
export function gamesAt(games: readonly Played[], level: Level, helped: boolean): PlayedSolo[] {
  return games.filter(
    (played): played is PlayedSolo =>
      'game' in played &&
      played.game.board.id === level &&
      !played.record.practice &&
      !('challenge' in played.record) &&
      hadHelp(played.record) === helped,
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

/** The games must come oldest first. */
export function tally(games: readonly PlayedSolo[]): Tally {
  const histogram: Record<string, number> = {};
  let [won, streak, longest, total] = [0, 0, 0, 0];
  for (const { game } of games) {
    streak = game.status === 'won' ? streak + 1 : 0;
    if (streak === 0) continue;
    won++;
    longest = Math.max(longest, streak);
    total += game.rows.length;
    histogram[game.rows.length] = (histogram[game.rows.length] ?? 0) + 1;
  }
  return { played: games.length, won, streak, longest, histogram, total };
}
