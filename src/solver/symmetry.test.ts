import fc from 'fast-check';
import { expect, it } from 'vitest';
import { allSecrets, encodeRow } from './code.ts';
import { anyPosition, custom, scored, searcherOf } from './positions.testing.ts';
import { noveltyTest } from './symmetry.ts';

function areAlike(board, situation, one, other) {
  const isNovel = noveltyTest(board, situation);
  isNovel(one);
  return !isNovel(other);
}

it('calls guesses alike only if every clue leaves as many secrets after each', () => {
  let pairs = 0;
  fc.assert(
    fc.property(anyPosition({ mostRows: 750, mostSecrets: 150 }), ({ board, rows, guess }) => {
      const searcher = searcherOf(board);
      const [situation, one] = [searcher.space.after(rows), encodeRow(board, guess)];
      for (const other of allSecrets({ ...board, repeats: board.pegs })) {
        if (other === one || !areAlike(board, situation, one, other)) continue;
        expect(searcher.space.sizes(situation.secrets, other)).toEqual(
          searcher.space.sizes(situation.secrets, one),
        );
        pairs++;
      }
    }),
    { numRuns: 80 },
  );
  expect(pairs).toBeGreaterThan(500);
});

it.each([
  [[], '1123', '4645', true],
  [[], '1123', '1122', false],
  [['1122'], '1345', '3165', true],
  [['1122'], '1345', '3425', true],
  [['1122'], '1345', '3415', false],
  [['1123'], '1456', '4526', false],
  [['12__'], '1345', '3245', true],
  [['12__'], '3145', '3415', false],
  [['5566'], '1562', '1__2', true],
])('after %j, %s is like %s: %s', (guesses, one, other, expected) => {
  const board = custom(4, 6);
  const situation = searcherOf(board).space.after(scored('1234', guesses));
  expect(areAlike(board, situation, encodeRow(board, one), encodeRow(board, other))).toBe(expected);
});
