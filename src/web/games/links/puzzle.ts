import type { PublicGame } from '../../../coach/types.ts';
import { BOARDS, LEVELS, type Level } from '../../../rules/board.ts';
import { ok, refuse, type Result } from '../../../rules/result.ts';
import { checkRow } from '../../../rules/row.ts';
import { fromLinkCode, toLinkCode, type LinkFault } from './link-code.ts';

const KIND = 'p';

/** A link carries the rows themselves, and not a seed, so a better generator breaks no link. */
export function puzzleCode({ board, rows }: PublicGame): string {
  return toLinkCode([
    KIND,
    board.id,
    ...rows.map(({ guess, exact, misplaced }) => `${guess}${exact}${misplaced}`),
  ]);
}

export function readPuzzle(
  code: string,
): Result<PublicGame & { readonly level: Level }, LinkFault> {
  const fields = fromLinkCode(code);
  if (!fields.ok) return fields;
  const [kind, id, ...written] = fields.value;
  const level = LEVELS.find((other) => other === id);
  if (kind !== KIND || !level) return refuse('broken');
  const board = BOARDS[level];
  const rows = written.map((row) => ({
    guess: row.slice(0, -2),
    exact: Number(row.at(-2)),
    misplaced: Number(row.at(-1)),
  }));
  return rows.every(({ guess }) => checkRow(board, guess).ok)
    ? ok({ level, board, rows })
    : refuse('broken');
}
