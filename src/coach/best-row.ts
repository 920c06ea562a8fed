import { ok } from '../rules/result.ts';
import type { Row } from '../rules/row.ts';
import { BoardCache } from '../solver/board-cache.ts';
import { solverFrom } from '../solver/position.ts';
import type { Position, PositionOptions } from '../solver/types.ts';
import { couldBeSecret } from './guard.ts';
import { type Split, splitOf } from './splits.ts';
import type { Finding, PublicGame } from './types.ts';

/** What a row that cannot win does better than every row that could. */
export type Merit =
  /** Each of those can leave `rival` secrets or more. */
  | { readonly type: 'smaller-worst'; readonly rival: number }
  /** None of those can get more than `rival` different clues. */
  | { readonly type: 'more-parts'; readonly rival: number }
  /** Nothing so plain: it only shows in the mean number of rows. */
  | { readonly type: 'mean' };

export interface BestRow extends Split {
  readonly guess: Row;
  readonly candidates: number;
  /** Of winning with this row, from 0 to 1. */
  readonly chance: number;
  /** Whether no other row needs fewer rows on average. Otherwise it is an estimate. */
  readonly proved: boolean;
  /** On the board's last row only a secret that fits is offered. */
  readonly isLastRow: boolean;
  /** Null when it could be the secret. */
  readonly merit: Merit | null;
}

/** Comparing with every secret takes the square of their number. */
const RIVAL_LIMIT = 1000;

export async function bestRow(
  input: PublicGame & PositionOptions,
  boards: BoardCache = new BoardCache(),
): Promise<Finding<BestRow>> {
  const { board, rows, ignoreRowLimit = false } = input;
  const solver = await solverFrom(boards, board);
  if (!solver.ok) return solver;
  const opened = solver.value.position(rows, { ignoreRowLimit });
  if (!opened.ok) return opened;
  const position = opened.value;
  const choice = position.next();
  if (!choice.ok) return choice;
  const { guess, proved } = choice.value;
  const split = splitOf(position, guess);
  const canWin = couldBeSecret(input, guess);
  return ok({
    guess,
    ...split,
    candidates: position.count,
    chance: canWin ? 1 / position.count : 0,
    proved,
    isLastRow: !ignoreRowLimit && rows.length === board.rows - 1,
    merit: canWin ? null : meritOf(position, split),
  });
}

function meritOf(position: Position, split: Split): Merit {
  if (position.count > RIVAL_LIMIT) return { type: 'mean' };
  const rivals = position.secrets().map((secret) => splitOf(position, secret));
  const worst = Math.min(...rivals.map((rival) => rival.worst));
  if (split.worst < worst) return { type: 'smaller-worst', rival: worst };
  const parts = Math.max(...rivals.map((rival) => rival.parts));
  return split.parts > parts ? { type: 'more-parts', rival: parts } : { type: 'mean' };
}
