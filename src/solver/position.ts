import type { BoardSpec } from '../rules/board.ts';
import { ok, refuse } from '../rules/result.ts';
import { checkGuess } from '../rules/secret.ts';
import { bestSecret, effortInPlay, rateGuess, type Verdict } from './best.ts';
import { BoardCache } from './board-cache.ts';
import { checkMethod, checkRows, checkSolvable } from './checks.ts';
import { type Code, decodeClue, decodeRow, encodeRow } from './code.ts';
import type { Situation } from './secret-space.ts';
import type { Strategist } from './strategist.ts';
import type { Answer, Position, Solver } from './types.ts';

/** The solver of a board. It blocks while it thinks, so a page calls it from a worker. */
export function loadSolver(spec: BoardSpec): Promise<Answer<Solver>> {
  return solverFrom(new BoardCache(), spec);
}

export async function solverFrom(boards: BoardCache, spec: BoardSpec): Promise<Answer<Solver>> {
  const checked = checkSolvable(spec);
  if (!checked.ok) return checked;
  const board = checked.value;
  const strategist = await boards.strategist(board);
  const { space } = strategist.searcher;
  return ok({
    board,
    position(rows, { ignoreRowLimit = false } = {}) {
      const checkedRows = checkRows(board, rows);
      if (!checkedRows.ok) return checkedRows;
      const isLastRow = !ignoreRowLimit && rows.length === board.rows - 1;
      return ok(openPosition(strategist, space.after(rows), isLastRow));
    },
    par: () => strategist.par(),
  });
}

/** A situation as callers meet it: rows as text, means for totals, and every input checked. */
export function openPosition(
  strategist: Strategist,
  situation: Situation,
  isLastRow: boolean,
): Position {
  const { searcher } = strategist;
  const { board } = searcher;
  const count = situation.secrets.length;
  let verdict: Verdict | undefined;
  const best = (): Verdict =>
    (verdict ??= isLastRow
      ? bestSecret(searcher, situation, effortInPlay(searcher, situation))
      : strategist.best(situation));
  const rate = (guess: Code): Verdict => {
    const isWasted =
      guess !== situation.secrets[0] && searcher.space.sizes(situation.secrets, guess).length === 1;
    if (!isWasted) return rateGuess(searcher, situation, guess, best());
    const after = strategist.best(situation);
    return { guess, cost: count + after.cost, proved: after.proved && best().proved };
  };

  return {
    count,
    secrets: () => situation.secrets.map((secret) => decodeRow(board, secret)),
    split(guess) {
      const checked = checkGuess(board, guess);
      if (!checked.ok) return checked;
      const sizes = searcher.space.sizes(situation.secrets, encodeRow(board, guess));
      return ok(sizes.map(({ clue, count }) => ({ ...decodeClue(clue), count })));
    },
    next(method = 'best') {
      const checked = checkMethod(method);
      if (!checked.ok) return checked;
      if (count === 0) return refuse({ code: 'no-secret-fits' });
      const { guess, proved } =
        method === 'best'
          ? best()
          : { guess: strategist.choose(situation, method), proved: method === 'optimal' };
      return ok({ guess: decodeRow(board, guess), proved });
    },
    assess(guess) {
      const checked = checkGuess(board, guess);
      if (!checked.ok) return checked;
      if (count === 0) return refuse({ code: 'no-secret-fits' });
      const rated = rate(encodeRow(board, guess));
      return ok({
        expected: rated.cost / count,
        best: decodeRow(board, best().guess),
        bestExpected: Math.min(best().cost, rated.cost) / count,
        estimate: !rated.proved,
      });
    },
  };
}
