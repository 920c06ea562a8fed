import type { Board } from '../rules/board.ts';
import { score, type ScoredRow } from '../rules/clue.ts';
import { ok, refuse, unwrap } from '../rules/result.ts';
import { checkRow, type Row } from '../rules/row.ts';
import { checkMethod, checkRows, checkSolvable } from './checks.ts';
import { PlainSolver } from './plain.ts';
import type { Answer, Position, Solver } from './types.ts';

/** The solver of a board. It blocks while it thinks, so a page calls it from a worker. */
export function loadSolver(board: Board): Promise<Answer<Solver>> {
  const checked = checkSolvable(board);
  if (!checked.ok) return Promise.resolve(checked);
  const plain = new PlainSolver(board);
  const solver: Solver = {
    board,
    position(rows, options) {
      const checkedRows = checkRows(board, rows);
      const lastRow = !options?.ignoreRowLimit && rows.length === board.rows - 1;
      return checkedRows.ok ? ok(positionOf(board, plain, rows, lastRow)) : checkedRows;
    },
    par() {
      const start = positionOf(board, plain, [], false);
      return unwrap(start.assess(unwrap(start.next()).guess)).expected;
    },
  };
  return Promise.resolve(ok(solver));
}

function positionOf(
  board: Board,
  plain: PlainSolver,
  rows: readonly ScoredRow[],
  lastRow: boolean,
): Position {
  const secrets = plain.fitting(rows);
  const proved = secrets.length <= (board.colours ** board.pegs <= 1296 ? 360 : 8);
  const total = (guess: Row): number =>
    proved
      ? plain.totalAfter(secrets, guess)
      : [...plain.split(secrets, guess).values()]
          .filter((part) => part[0] !== guess)
          .reduce((sum, { length }) => sum + length * (1 + Math.log(length) / 2.3), secrets.length);
  const best = (): Row => {
    if (!lastRow) return plain.next(secrets, proved ? 'optimal' : 'entropy');
    return secrets.reduce((one, other) => (total(other) < total(one) ? other : one));
  };
  return {
    count: secrets.length,
    secrets: () => [...secrets],
    split(guess) {
      const checked = checkRow(board, guess);
      if (!checked.ok) return checked;
      const parts = [...plain.split(secrets, guess)].sort(([a], [b]) => (a < b ? -1 : 1));
      return ok(parts.map(([, part]) => ({ ...score(part[0] ?? '', guess), count: part.length })));
    },
    next(method = 'best') {
      const checked = checkMethod(method);
      if (!checked.ok) return checked;
      if (secrets.length === 0) return refuse({ code: 'no-secret-fits' });
      if (method === 'best') return ok({ guess: best(), proved });
      return ok({ guess: plain.next(secrets, method), proved: method === 'optimal' });
    },
    assess(guess) {
      const checked = checkRow(board, guess);
      if (!checked.ok) return checked;
      if (secrets.length === 0) return refuse({ code: 'no-secret-fits' });
      const row = best();
      const expected = total(guess) / secrets.length;
      const bestExpected = Math.min(expected, total(row) / secrets.length);
      return ok({ expected, best: row, bestExpected, estimate: !proved });
    },
  };
}
