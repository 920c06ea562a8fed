import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BOARDS } from '../rules/board.ts';
import { PlainSolver } from '../solver/plain.ts';
import { custom } from '../solver/positions.testing.ts';
import { bestRow } from './best-row.ts';
import { anyGame, fitting, rowsOf, secretsOf } from './games.testing.ts';

const { medium } = BOARDS;

it('tells the truth about its chance, its worst case and its merit', async () => {
  const plain = new PlainSolver(medium);
  const merits = new Set();
  const property = fc.asyncProperty(anyGame([medium], 3), async ({ board, rows }) => {
    const fits = fitting(secretsOf(board), rows);
    const partsOf = (guess) => [...plain.split(fits, guess).values()];
    const worstOf = (guess) =>
      Math.max(0, ...partsOf(guess).map((part) => (part[0] === guess ? 0 : part.length)));
    const { guess, chance, worst, parts, proved, merit } = (await bestRow({ board, rows })).value;
    expect([worst, parts, proved]).toEqual([worstOf(guess), partsOf(guess).length, true]);
    expect(chance).toBe(fits.includes(guess) ? 1 / fits.length : 0);
    expect(merit === null).toBe(fits.includes(guess));
    merits.add(merit?.type);
    if (merit?.type === 'smaller-worst') {
      expect(Math.min(...fits.map(worstOf))).toBe(merit.rival);
      expect(worst).toBeLessThan(merit.rival);
    }
    if (merit?.type === 'more-parts') {
      expect(Math.max(...fits.map((secret) => partsOf(secret).length))).toBe(merit.rival);
      expect(parts).toBeGreaterThan(merit.rival);
    }
  });
  await fc.assert(property, { numRuns: 80 });
  expect(merits).toContain('smaller-worst');
});

it('offers a possible secret on the last row, unless the limit is ignored', async () => {
  const game = { board: custom(4, 6, 4, 2), rows: rowsOf('1111 3,0') };
  expect((await bestRow(game)).value).toMatchObject({ isLastRow: true, chance: 1 / 20 });
  const free = await bestRow({ ...game, ignoreRowLimit: true });
  expect(free.value).toMatchObject({ isLastRow: false, chance: 0 });
});
