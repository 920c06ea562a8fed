import type { Grade, Information } from './types.ts';

/** Costs and shortfalls under this would be shown as 0.00. */
export const NEGLIGIBLE = 0.005;

type Scale = readonly (readonly [under: number, grade: Grade])[];

/** By cost in rows; a row that tells nothing costs 1. */
const BY_COST: Scale = [
  [1e-9, 'best'],
  [0.1, 'good'],
  [0.35, 'fair'],
  [0.7, 'weak'],
];

/** By the share of the information on offer that a row passes up. */
const BY_SHORTFALL: Scale = [
  [1e-9, 'best'],
  [0.1, 'good'],
  [0.3, 'fair'],
  [0.6, 'weak'],
];

/** A row that tells as much as the best one still gives up its chance to win; this much is forgiven. */
const CLEVER_COST = 0.26;

export interface Play {
  readonly won: boolean;
  readonly possible: boolean;
  readonly isLastRow: boolean;
  readonly before: number;
}

function gradeOf(play: Play, scale: Scale, loss: number, splitsWell: boolean): Grade {
  if (play.won) return 'solved';
  // Every secret that fits has the same chance, and no row is left to use what a clue tells.
  if (play.isLastRow) return play.possible ? 'best' : 'wasteful';
  if (play.before === 1) return 'wasteful';
  const grade = scale.find(([under]) => loss < under)?.[1] ?? 'wasteful';
  // With two secrets left, trying either tells them apart as well, and may win.
  if (play.before === 2 && !play.possible && grade !== 'wasteful') return 'weak';
  const isSound = splitsWell || grade === 'best' || grade === 'good';
  return isSound && !play.possible ? 'clever' : grade;
}

export function gradeByCost(play: Play, cost: number, tellsAsMuchAsBest: boolean): Grade {
  return gradeOf(play, BY_COST, cost, tellsAsMuchAsBest && cost < CLEVER_COST);
}

export function gradeByInformation(play: Play, { expected, most }: Information): Grade {
  return gradeOf(play, BY_SHORTFALL, most > 0 ? 1 - expected / most : 0, false);
}
