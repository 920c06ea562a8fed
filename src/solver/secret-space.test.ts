import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BOARDS } from '../rules/board.ts';
import { score } from '../rules/clue.ts';
import { seededRandom } from '../rules/random.ts';
import { randomSecret } from '../rules/secret.ts';
import { BoardCache } from './board-cache.ts';
import { decodeClue, decodeRow, encodeRow } from './code.ts';
import { anyPosition, custom, randomGuess, scored } from './positions.testing.ts';
import { mixOf, SecretSpace } from './secret-space.ts';

function expectScoresOfRules(space, secrets, guess) {
  const { board } = space;
  const clues = space.cluesOf(secrets, encodeRow(board, guess));
  expect(secrets.map((_, index) => decodeClue(clues[index]))).toEqual(
    secrets.map((secret) => score(decodeRow(board, secret), guess)),
  );
}

it('scores every secret as the rules do', () => {
  const positions = anyPosition({ mostRows: 1300, mostSecrets: Infinity });
  const property = fc.property(positions, ({ board, secrets, guess }) => {
    const space = new SecretSpace(board);
    expect(space.all.map((secret) => decodeRow(board, secret))).toEqual(secrets);
    expectScoresOfRules(space, space.all, guess);
  });
  fc.assert(property, { numRuns: 60 });
});

it.each([custom(6, 10), custom(7, 7), custom(8, 5), custom(8, 5, 2)])(
  'scores as the rules do on the large board $pegs × $colours',
  (board) => {
    const [space, random] = [new SecretSpace(board), seededRandom(1)];
    const secrets = Array.from({ length: 100 }, () => randomSecret(board, random));
    const codes = [space.all.at(-1), ...secrets.map((secret) => encodeRow(board, secret))];
    for (const guess of secrets.slice(0, 10).flatMap((row) => [row, randomGuess(board, random)])) {
      expectScoresOfRules(space, codes, guess);
    }
  },
);

it('knows the mix of every secret', () => {
  const space = new SecretSpace(custom(6, 4, 2));
  const indexes = space.all.map((secret) => space.mixIndexOf(secret));
  expect(indexes.map((index) => space.mixes[index])).toEqual(
    space.all.map((secret) => mixOf(space.board, secret)),
  );
  expect(new Set(indexes).size).toBe(space.mixes.length);
});

it('does not take an absurd clue for another', () => {
  const rows = [{ guess: '1234', exact: 0, misplaced: 17 }];
  expect(new SecretSpace(BOARDS.medium).fitting(rows)).toHaveLength(0);
});

it('leaves a situation as it is after a row that tells nothing', () => {
  const space = new SecretSpace(BOARDS.medium);
  const situation = space.after(scored('3615', ['1234']));
  expect(space.after(scored('3615', ['1234']), situation)).toBe(situation);
});

it.each([
  [custom(8, 10), [], 'board-too-large'],
  [BOARDS.medium, [{ guess: '123', exact: 0, misplaced: 0 }], 'row-length'],
  [BOARDS.medium, [{ guess: '1234', exact: -1, misplaced: 0 }], 'clue-notation'],
])('is not given for what the solver refuses (%#)', (board, rows, code) => {
  expect(new BoardCache().spaceFor({ board, rows }).error.code).toBe(code);
});

it('is kept by its owner alone, until another board is asked for', () => {
  const [boards, game] = [new BoardCache(), { board: BOARDS.easy, rows: [] }];
  const space = boards.spaceFor(game).value;
  expect(boards.spaceFor(game).value).toBe(space);
  expect(new BoardCache().spaceFor(game).value).not.toBe(space);
  expect(boards.spaceFor({ board: custom(3, 5), rows: [] }).value.all).toHaveLength(125);
  expect(boards.spaceFor(game).value).not.toBe(space);
});
