import { BOARDS, type Board } from '../../rules/board.ts';
import { SecretTable } from '../secrets.ts';
import type { PublicGame } from '../types.ts';
import type { Misreading } from './types.ts';

/** The table board keeps its palette only under its own name. */
function withFreeRepeats(board: Board): Board {
  if (board.id === 'table') return BOARDS['table-advanced'];
  return { ...board, id: 'custom', repeats: board.pegs };
}

/** The habits of scoring, and the looser board, under which every row would fit. */
export function findMisreadings(table: SecretTable, { board, rows }: PublicGame): Misreading[] {
  const swapped = rows.map(({ guess, exact, misplaced }) => ({
    guess,
    exact: misplaced,
    misplaced: exact,
  }));
  const totals = rows.map(({ guess, exact, misplaced: total }) => ({
    guess,
    exact,
    misplaced: total - exact,
  }));
  const readings: Omit<Misreading, 'candidates'>[] = [{ type: 'swapped', board, rows: swapped }];
  if (totals.every(({ misplaced }) => misplaced >= 0)) {
    readings.push({ type: 'total', board, rows: totals });
  }
  if (board.repeats < board.pegs) {
    readings.push({ type: 'repeats', board: withFreeRepeats(board), rows });
  }
  return readings
    .map((reading) => {
      const secrets = reading.board === board ? table : new SecretTable(reading.board);
      return { ...reading, candidates: secrets.fitting(reading.rows).length };
    })
    .filter(({ candidates }) => candidates > 0);
}
