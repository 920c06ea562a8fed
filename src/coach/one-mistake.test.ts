import fc from 'fast-check';
import { expect, it } from 'vitest';
import '../seed.testing.ts';
import { BOARDS } from '../rules/board.ts';
import { sameClue, score } from '../rules/clue.ts';
import { BoardCache } from '../solver/board-cache.ts';
import { allSecrets, decodeRow } from '../solver/code.ts';
import { assist } from './assistant.ts';

const boards = new BoardCache();
const rowsOf = (...rows) => rows.map(([guess, exact, misplaced]) => ({ guess, exact, misplaced }));
/** Against 2536, with the first clue scored wrongly. */
const MISSCORED = rowsOf(['1123', 0, 1], ['2445', 1, 1], ['2566', 3, 0], ['2556', 3, 0]);

it('keeps exactly the secrets that fit all rows but one, where a win is never mis-scored', () => {
  const board = BOARDS.easy;
  const secrets = allSecrets(board).map((code) => decodeRow(board, code));
  const anyRow = fc.record(
    { guess: fc.constantFrom(...secrets, '11_'), exact: fc.nat(3), misplaced: fc.nat(2) },
    { noNullPrototype: true },
  );
  fc.assert(
    fc.property(fc.array(anyRow, { maxLength: 4 }), (rows) => {
      const isWin = (row) => sameClue(row, { exact: 3, misplaced: 0 });
      const kept = secrets.filter(
        (secret) =>
          rows.every((row) => isWin(row) === (row.guess === secret)) &&
          rows.filter((row) => !sameClue(row, score(secret, row.guess))).length <= 1,
      );
      const found = assist({ board, rows, mistakes: 1 }, boards).value;
      expect(found.secrets.toSorted()).toEqual(kept);
      if (found.status === 'open') expect(kept).toContain(found.telling);
    }),
    { numRuns: 400 },
  );
});

it('doubts every row that could be the wrong one, and offers to make none of them a win', () => {
  const { doubted, suspects, corrections } = assist(
    { board: BOARDS.classic, rows: MISSCORED },
    boards,
  ).value;
  expect(doubted).toEqual([...new Set(corrections.map(({ row }) => row))].sort());
  expect(doubted).toContain(0);
  expect([suspects, corrections].map((offers) => offers.some(({ exact }) => exact === 4))).toEqual([
    true,
    false,
  ]);
});

it('carries on to the true code, and names the clue that was wrong', () => {
  const rows = [...MISSCORED];
  const look = () => assist({ board: BOARDS.classic, rows, mistakes: 1 }, boards).value;
  while (look().status === 'open')
    rows.push({ guess: look().telling, ...score('2536', look().telling) });
  expect(look()).toMatchObject({
    secrets: ['2536'],
    misscored: [{ row: 0, wouldScore: { exact: 0, misplaced: 2 } }],
  });
  expect(rows.length).toBeLessThanOrEqual(7);
});

it('notices a game that tells only the exact count', () => {
  const rows = ['1122', '3344', '1356', '6253'].map((guess) => ({
    guess,
    ...score('2536', guess),
    misplaced: 0,
  }));
  expect(assist({ board: BOARDS.classic, rows }, boards).value.seemsExactOnly).toBe(true);
  expect(assist({ board: BOARDS.classic, rows: MISSCORED }, boards).value.seemsExactOnly).toBe(
    false,
  );
});
