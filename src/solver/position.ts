import { ok, refuse } from '../rules/result.ts';
import { checkRow } from '../rules/row.ts';
import { bestSecret, effortInPlay, rateGuess, type Verdict } from './best.ts';
import { checkMethod } from './checks.ts';
import { decodeClue, decodeRow, encodeRow } from './code.ts';
import type { Situation } from './situation.ts';
import type { Strategist } from './strategist.ts';
import type { Position } from './types.ts';

/** A situation as callers meet it: rows as text, means for totals, and every input checked. */
export function openPosition(
  strategist: Strategist,
  situation: Situation,
  isLastRow: boolean,
): Position {
  const { engine } = strategist;
  const { board } = engine;
  const count = situation.secrets.length;
  let verdict: Verdict | undefined;
  const best = (): Verdict =>
    (verdict ??= isLastRow
      ? bestSecret(engine, situation, effortInPlay(engine, situation))
      : strategist.best(situation));

  return {
    count,
    secrets: () => situation.secrets.map((secret) => decodeRow(board, secret)),
    split(guess) {
      const checked = checkRow(board, guess);
      if (!checked.ok) return checked;
      const sizes = engine.sizes(situation, encodeRow(board, guess));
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
      const checked = checkRow(board, guess);
      if (!checked.ok) return checked;
      if (count === 0) return refuse({ code: 'no-secret-fits' });
      const rated = rateGuess(engine, situation, encodeRow(board, guess), best());
      return ok({
        expected: rated.cost / count,
        best: decodeRow(board, best().guess),
        bestExpected: Math.min(best().cost, rated.cost) / count,
        estimate: !rated.proved,
      });
    },
  };
}
