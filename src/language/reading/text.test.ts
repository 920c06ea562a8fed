import { describe, expect, it } from 'vitest';
import { on } from './notation.testing.ts';
import { readRows } from './text.ts';

const medium = on('medium');
const ROWS = [
  { guess: '1123', exact: 2, misplaced: 1 },
  { guess: '4_56', exact: 0, misplaced: 1 },
];
const read = (input, notation = medium) => {
  const result = readRows(input, notation);
  if (!result.ok) return result.error;
  return result.value.map(({ guess, exact, misplaced }) => ({ guess, exact, misplaced }));
};

describe('a text of rows', () => {
  it.each([
    ...['\n', '\r\n', '\r', '\u2028', '\n\n \t\n', '\n# 1234 0 0\n', ' # note\n', '\n,,\n'].map(
      (end) => `1123 2 1${end}4_56 0 1${end}`,
    ),
    '\uFEFF1123\u00a02\u200b 1\n\uFEFF4_56 0 1\x1a',
    '"guess";"exact";"misplaced"\n"1123";"2";"1";;\n"4_56";"0";"1";;',
    'n,guess,exact,misplaced\n1,1123,2,1\n2,4_56,0,1',
    'p1,p2,p3,p4,black,white\n1,1,2,3,2,1\n4,_,5,6,0,1',
    '| Row | Guess | Clue |\n|---|---|---|\n| 1 | 1 1 2 3 | 2 1 |\n| 2 | 4 _ 5 6 | 0 1 |',
    '[[1, 1, 2, 3], [2, 1]],\n[[4, "_", 5, 6], [0, 1]]',
  ])('is read from %j', (text) => {
    expect(read(text)).toEqual(ROWS);
  });

  it.each([
    ...['My game', 'Game 1', 'Bob’s game', 'Played by Roy', 'The red box', 'sep=;', 'Guess Clue'],
    ...['guess,black,white', 'Guess B W', 'Essai\tBien placés\tMal placés', 'Ván của tôi'],
    ...[
      'Medium · 4 pegs · 6 colours',
      'Sunday\n======\nguess | clue',
      'peg1 peg2 peg3 peg4 black white',
    ],
  ])('may stand under %j', (heading) => {
    expect(read(`${heading}\n1123 2 1\n4_56 0 1`)).toEqual(ROWS);
  });

  it('takes red and white for columns on a board that has both colours', () => {
    expect(read('guess,red,white\n1123,2,1\n4_56,0,1', on('table'))).toEqual(ROWS);
  });

  it.each([
    ...['1123', '112', '7788', '11x3', 'l123 2 1', 'RRY', 'RRYX', 'rryx', 'red red', 'black white'],
    ...[
      'rde rde yelow bleu 2 1',
      'xxxx 2B1W',
      'qqqq BBW',
      'qqqq 2B',
      'qqqq ●○',
      'qq qq B W',
      '🔴🔴',
    ],
    ...['Guess 1: 112 2 1', 'qqqq 2 exact, 1 mispalced', 'RE YE black white'],
  ])('never takes the mistyped first row %s for a title', (line) => {
    expect(read(`${line}\n4_56 0 1`)).toMatchObject({ line: 1 });
  });

  it('skips nothing below the first row', () => {
    expect(read('Title\n\n1123 2 1\r\nmore')).toEqual({
      code: 'unknown-word',
      word: 'more',
      line: 4,
    });
  });

  it('takes a bare number for a row number only when it counts the rows', () => {
    expect(read('1 1123 2 1\n5 4_56 0 1')).toMatchObject({ code: 'guess-length', line: 2 });
    expect(read('1 1 1 2 3 2 1')).toMatchObject({ code: 'clue-unreadable', line: 1 });
  });

  it('never reads columns the wrong way round', () => {
    expect(read('guess,white,black\n1123,1,2')).toEqual([ROWS[0]]);
    expect(read('My own white, black\n1123,1,2')).toEqual({ code: 'header-order', line: 1 });
  });

  it('gives each row its line', () => {
    const { value } = readRows('Title\n\n1123 2 1\n# aside\n4_56 0 1', medium);
    expect(value.map(({ line }) => line)).toEqual([3, 5]);
  });

  it('may be empty, but not prose alone', () => {
    expect(['', '\n# nothing yet', 'guess,exact,misplaced'].map((text) => read(text))).toEqual([
      [],
      [],
      [],
    ]);
    expect(read('hello there')).toEqual({ code: 'no-rows' });
  });
});

describe('the limits', () => {
  const MEGABYTE = 1024 * 1024;

  it('allow 100 rows', () => {
    expect(read('1123 2 1\n'.repeat(100))).toHaveLength(100);
    expect(read('1123 2 1\n'.repeat(101))).toEqual({ code: 'too-many-rows', max: 100, line: 101 });
  });

  it('allow 1 MB, counted in bytes', () => {
    expect(read('1123 2 1 #'.padEnd(MEGABYTE, 'x'))).toHaveLength(1);
    expect(read('#'.repeat(MEGABYTE + 1))).toEqual({ code: 'too-large' });
    expect(read(`#${'đ'.repeat(MEGABYTE / 2)}`)).toEqual({ code: 'too-large' });
  });

  it('refuse an endless line', () => {
    expect(read('_'.repeat(MEGABYTE))).toEqual({ code: 'line-too-long', max: 1000, line: 1 });
  });
});
