import { expect, it } from 'vitest';
import { UNSAFE } from '../command.testing.ts';
import { printable, printableJson } from './printable.ts';

const HOSTILE = 'a\x1b[2J\x7f\x9b\u202e\u2067\u200f\u2028b';

it('replaces controls, and leaves the joiners that scripts and emoji need', () => {
  expect(printable(HOSTILE)).toBe('a�[2J����� b');
  expect(printable('👩‍👩‍👧 می‌خواهم')).toBe('👩‍👩‍👧 می‌خواهم');
});

it('escapes them in JSON, which parses back unchanged', () => {
  const json = printableJson({ name: HOSTILE });
  expect(json).not.toMatch(UNSAFE);
  expect(JSON.parse(json)).toEqual({ name: HOSTILE });
});
