import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BOARDS } from '../rules/board.ts';
import { decodeRow, encodeRow } from './code.ts';
import { PlainSolver } from './plain.ts';
import { anyPosition, custom, searcherOf } from './positions.testing.ts';
import { Prover } from './prover.ts';
import { Searcher } from './searcher.ts';
import { SecretSpace } from './secret-space.ts';

it('proves the totals that the plain solver finds by trying everything', () => {
  const positions = anyPosition({ mostRows: 260, mostSecrets: 16, mostPerClue: 2 });
  fc.assert(
    fc.property(positions, fc.boolean(), ({ board, rows, secrets, guess }, wantsBlanks) => {
      const blanks = wantsBlanks && board.pegs <= 4;
      const [searcher, plain] = [searcherOf(board, blanks), new PlainSolver(board, blanks)];
      const [prover, situation] = [new Prover(searcher), searcher.space.after(rows)];
      const optimum = prover.solve(situation);
      expect(optimum.cost).toBe(plain.leastTotal(secrets));
      expect(plain.totalAfter(secrets, decodeRow(board, optimum.guess))).toBe(optimum.cost);
      expect(prover.totalAfter(situation, encodeRow(board, guess), Infinity)).toBe(
        plain.totalAfter(secrets, guess),
      );
    }),
    { numRuns: 100 },
  );
});

it('gives the same guess after other searches, cut short or not, as from nothing', () => {
  const positions = anyPosition({ mostRows: 1300, mostSecrets: 90, mostPerClue: 5 });
  fc.assert(
    fc.property(positions, fc.integer({ min: -4, max: 1 }), ({ board, rows, guess }, offset) => {
      const searcher = searcherOf(board);
      const situation = searcher.space.after(rows);
      const cold = new Prover(searcher).solve(situation);
      const warm = new Prover(searcher);
      warm.totalAfter(situation, encodeRow(board, guess), Infinity);
      const bound = warm.leastTotal(situation, cold.cost + offset);
      expect(bound).toBeGreaterThanOrEqual(Math.min(cold.cost, cold.cost + offset));
      expect(bound).toBeLessThanOrEqual(cold.cost);
      expect(warm.solve(situation)).toEqual(cold);
    }),
    { numRuns: 100 },
  );
});

it('finds the same optimum with no symmetry to use', () => {
  fc.assert(
    fc.property(
      anyPosition({ mostRows: 1300, mostSecrets: 40, mostPerClue: 4 }),
      ({ board, rows }) => {
        const searcher = searcherOf(board);
        const situation = searcher.space.after(rows);
        // As if every colour had been played, each in a way that tells it and every slot apart.
        const marks = Array.from({ length: board.colours * board.pegs }, (_, index) => {
          const pegs = Array(board.pegs).fill('_');
          pegs[index % board.pegs] = String((Math.floor(index / board.pegs) + 1) % 10);
          return encodeRow(board, pegs.join(''));
        });
        expect(new Prover(searcher).solve({ ...situation, played: marks })).toEqual(
          new Prover(searcher).solve(situation),
        );
      },
    ),
    { numRuns: 100 },
  );
});

it('tries one opening for each pattern of repeats', () => {
  const searcher = searcherOf(custom(4, 6));
  const openings = new Prover(searcher).openings(searcher.space.start);
  const rows = openings.map((guess) => decodeRow(searcher.board, guess));
  expect(rows.sort()).toEqual(['1111', '1112', '1122', '1123', '1234']);
});

it('needs 1446 rows on medium, and not 1435, when guesses may not repeat a colour', () => {
  class WithoutRepeats extends Searcher {
    allowed = new Set(this.space.start.secrets);

    scan(situation, measure, limit, offer) {
      super.scan(situation, measure, limit, (guess, cost) =>
        this.allowed.has(guess) ? (limit = offer(guess, cost)) : limit,
      );
    }

    cheapest(situation, measure, limit = Infinity) {
      let best;
      this.scan(situation, measure, limit, (guess, cost) => (best = { guess, cost }).cost);
      return best;
    }
  }
  const searcher = new WithoutRepeats(new SecretSpace(BOARDS.medium));
  expect(new Prover(searcher).solve(searcher.space.start).cost).toBe(1446);
});
