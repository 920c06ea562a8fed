import type { BoardSpec } from '../rules/board.ts';
import { ok } from '../rules/result.ts';
import { checkRows, checkSolvable } from './checks.ts';
import { openPosition } from './position.ts';
import { loadStrategist } from './strategist.ts';
import type { Answer, Solver } from './types.ts';

/** The solver of a board. It blocks while it thinks, so a page calls it from a worker. */
export async function loadSolver(spec: BoardSpec): Promise<Answer<Solver>> {
  const checked = checkSolvable(spec);
  if (!checked.ok) return checked;
  const board = checked.value;
  const strategist = await loadStrategist(board);
  const { engine } = strategist;
  return ok({
    board,
    position(rows, { ignoreRowLimit = false } = {}) {
      const checkedRows = checkRows(board, rows);
      if (!checkedRows.ok) return checkedRows;
      const isLastRow = !ignoreRowLimit && rows.length === board.rows - 1;
      return ok(openPosition(strategist, engine.after(rows), isLastRow));
    },
    par: () => strategist.best(engine.start).cost / engine.start.secrets.length,
  });
}
