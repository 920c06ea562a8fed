import { describe, expect, it } from 'vitest';
import { BOARDS, boardSpec, countSecrets, makeBoard } from './board.ts';
import { paletteOf } from './palette.ts';
import { allSecrets } from './rules.testing.ts';

it.each([
  ['easy', 3, 5, 10, 1, 60],
  ['medium', 4, 6, 8, 1, 360],
  ['hard', 5, 7, 15, 2, 14_070],
  ['extreme', 6, 7, 20, 3, 113_610],
  ['table', 4, 8, 12, 1, 1680],
  ['table-advanced', 4, 8, 12, 4, 4096],
  ['classic', 4, 6, 10, 4, 1296],
  ['super', 5, 8, 12, 5, 32_768],
  ['bulls', 4, 10, 10, 1, 5040],
])('%s has %i pegs, %i colours and %i rows', (id, pegs, colours, rows, repeats, secrets) => {
  const { value: board } = makeBoard(id);
  expect(board).toEqual({
    id,
    pegs,
    colours,
    rows,
    repeats,
    ...(id === 'bulls' && { distinct: true }),
  });
  expect(countSecrets(board)).toBe(secrets);
  expect(boardSpec(board)).toBe(id);
});

it.each(['', 'Easy', 'custom', 'constructor', '__proto__'])('no board is called “%s”', (board) => {
  expect(makeBoard(board).error).toEqual({ code: 'unknown-board', board });
});

describe('a custom board', () => {
  const size = { pegs: 4, colours: 6, repeats: 2, rows: 12 };

  it.each([
    { pegs: 2, colours: 2, repeats: 1, rows: 1 },
    { pegs: 8, colours: 10, repeats: 8, rows: 30 },
    { pegs: 8, colours: 2, repeats: 4, rows: 5 },
  ])('may be %j', (extreme) => {
    expect(boardSpec(makeBoard(extreme).value)).toEqual(extreme);
  });

  it.each([
    ['pegs', [1, 9, 3.5, NaN, '4']],
    ['colours', [1, 11, -6]],
    ['repeats', [0, 1.5, undefined]],
    ['rows', [0, 31, Infinity]],
  ])('is refused for %s of %j', (field, values) => {
    for (const value of values) {
      expect(makeBoard({ ...size, [field]: value }).error).toMatchObject({
        code: 'board-range',
        field,
      });
    }
  });

  it('takes a repeat limit above its pegs for no limit', () => {
    expect(makeBoard({ ...size, repeats: 99 }).value.repeats).toBe(4);
  });

  it('is refused exactly when it has no secret, and counts the secrets it has', () => {
    for (const pegs of [2, 3, 4, 5]) {
      for (const colours of [2, 3, 4, 5]) {
        for (let repeats = 1; repeats <= pegs; repeats++) {
          const secrets = allSecrets({ pegs, colours, repeats }).length;
          const refusal = { code: 'no-possible-secret', pegs, colours, repeats };
          expect(countSecrets({ pegs, colours, repeats })).toBe(secrets);
          expect(makeBoard({ pegs, colours, repeats, rows: 9 }).error).toEqual(
            secrets ? undefined : refusal,
          );
        }
      }
    }
    expect(countSecrets({ pegs: 8, colours: 10, repeats: 8 })).toBe(10 ** 8);
    expect(countSecrets({ pegs: 8, colours: 10, repeats: 1 })).toBe(10 * 9 * 8 * 7 * 6 * 5 * 4 * 3);
  });
});

it.each([
  [BOARDS.easy, 'red yellow blue orange purple'],
  [BOARDS.extreme, 'red yellow blue orange purple green brown'],
  [{ id: 'custom', colours: 10 }, 'red yellow blue orange purple green brown pink white silver'],
  [BOARDS.table, 'white pink green red orange silver yellow blue'],
  [BOARDS['table-advanced'], 'white pink green red orange silver yellow blue'],
])('the palette of $id is in the printed order', (board, hues) => {
  expect(paletteOf(board).join(' ')).toBe(hues);
});
