import { expect, it } from 'vitest';
import { codebreaker, messageOf } from './command.testing.ts';

it.each([
  [['1234', '1354'], 2, 1],
  [['red yellow blue orange', '🔴_🔵_'], 2, 0],
  [['--board', 'hard', '42247', 'YYYYY'], 2, 0],
  [['--board', 'table-advanced', 'pink green pink pink', 'YE RE RE PI'], 1, 0],
  [['--pegs', '4', '--colors', '10', '0000', 'silver 1 1 1'], 1, 0],
  [['RO JA BL OR', 'cam, xanh dương, vàng, đỏ', '--lang', 'vi'], 0, 4],
])('scores %j', async (args, exact, misplaced) => {
  const stdout = `{"exact":${exact},"misplaced":${misplaced}}\n`;
  expect(await codebreaker(['score', '--json', ...args])).toEqual({
    status: 0,
    stdout,
    stderr: '',
  });
});

it('shows people the guess as it was understood', async () => {
  expect((await codebreaker('score 1234 1_24')).stdout).toBe(
    'RE _  YE OR  ●●○·  2 exact, 1 misplaced\n',
  );
});

it.each([
  ['123 1234', /^Secret: A row on this board has 4 slots; this one has 3/],
  ['12_4 1234', /^Secret: A secret has no empty slot/],
  ['1123 1234', /^Secret: .* red is repeated.* --pegs 4 --colours 6/],
  ['1234 1239', /^Guess: “9” is not a colour of this board/],
  ['--board hard 12345 RYBOG', /^Guess: “B” could be blue \(BL\) or brown \(BR\)/],
])('says which row of %s is at fault', async (args, message) => {
  expect(messageOf(await codebreaker(`score ${args}`))).toMatch(message);
});

it('scores pegs under any names, and refuses a repeat on a distinct board', async () => {
  const clueOf = async (args) => JSON.parse((await codebreaker(`score --json ${args}`)).stdout);
  expect(await clueOf('--pegs 3 --palette up,down,left up,up,left left,up,down')).toEqual({
    exact: 1,
    misplaced: 1,
  });
  expect(await clueOf('--board classic DAFA CDFA')).toEqual({ exact: 2, misplaced: 1 });
  expect(messageOf(await codebreaker('score --distinct 1234 1123'))).toMatch(/^Guess: .*red/);
});
