import { expect, it } from 'vitest';
import { codebreaker } from '../command.testing.ts';

const solve = async (input) => (await codebreaker('solve --json', { input })).stdout;
const utf16 = (content) => Buffer.from(content, 'utf16le');
const VIETNAMESE = 'đỏ đỏ vàng xanh dương ●●○\r\n4_56 0 1\r\n';
const PLAIN = '1123 2 1\n4_56 0 1';

it.each([
  ['UTF-8', Buffer.from(VIETNAMESE)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${VIETNAMESE}`)],
  ['UTF-8 with one accent', Buffer.from('1123 2 bien placés, 1 mal place\n4_56 0 1')],
  ['UTF-8 with one dash', Buffer.from('1123 – 2,1\n4_56 0 1')],
  ['UTF-16LE', utf16(VIETNAMESE)],
  ['UTF-16LE of plain digits', utf16(PLAIN)],
  ['UTF-16LE with a mark', utf16(`\uFEFF${VIETNAMESE}`)],
  ['UTF-16BE', utf16(VIETNAMESE).swap16()],
  ['UTF-16BE with a mark', utf16(`\uFEFF${VIETNAMESE}`).swap16()],
  ['Windows-1252', Buffer.from('1123 2 bien placés, 1 mal placé\n4_56 0 1', 'latin1')],
  ['Windows-1252 with a dash', Buffer.from('1123 \x96 2,1\n4_56 \x96 0,1', 'latin1')],
])('reads a file saved as %s', async (_, bytes) => {
  expect(await solve(bytes)).toBe(await solve(PLAIN));
  expect(JSON.parse(await solve(bytes)).candidates).toBeGreaterThan(0);
});
