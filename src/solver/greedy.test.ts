import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodeRow } from './code.ts';
import { PlainSolver } from './plain.ts';
import { anyPosition, searcherOf } from './positions.testing.ts';
import { Strategist } from './strategist.ts';

describe.each(['minimax', 'expected-size', 'most-parts', 'entropy'])('%s', (method) => {
  it.each([
    ['a few secrets', { mostRows: 2500, mostSecrets: 14 }, 40],
    ['many secrets', { mostRows: 1000, mostSecrets: 200 }, 25],
  ])('plays the very row that the plain solver does, with %s', (_, sizes, numRuns) => {
    fc.assert(
      fc.property(anyPosition(sizes), fc.boolean(), ({ board, rows, secrets }, wantsBlanks) => {
        const blanks = wantsBlanks && (board.colours + 1) ** board.pegs <= 2 * sizes.mostRows;
        const searcher = searcherOf(board, blanks);
        const guess = new Strategist(searcher).choose(searcher.space.after(rows), method);
        expect(decodeRow(board, guess)).toBe(new PlainSolver(board, blanks).next(secrets, method));
      }),
      { numRuns },
    );
  });
});
