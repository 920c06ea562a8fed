import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findJsonFault } from './json-fault.ts';

function parses(text) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

it.each([
  ['{"a": 1 "b": 2}', 1, 9, '"b"'],
  ['{\r\n  format: 1}', 2, 3, 'format'],
  ['["🔴", “x”]', 1, 7, '“'],
  ['[1, 2}', 1, 6, '}'],
  ['{} {}', 1, 4, '{'],
  ['{"a": [1,\n', 2, 1, ''],
])('places the fault in %j', (text, line, column, found) => {
  expect(findJsonFault(text)).toEqual({ line, column, found });
});

it('finds a fault exactly when JSON.parse does', () => {
  const anySplice = fc.tuple(
    fc.nat(),
    fc.nat(2),
    fc.constantFrom('', ...'{}[]:,"\\0-e. \n\t\u00a0x'),
  );
  const property = fc.property(fc.json({ maxDepth: 3 }), anySplice, (json, [place, cut, added]) => {
    const at = place % (json.length + 1);
    const text = json.slice(0, at) + added + json.slice(at + cut);
    expect(findJsonFault(text) === undefined).toBe(parses(text));
  });
  fc.assert(property, { numRuns: 3000 });
});
