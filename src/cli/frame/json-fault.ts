// `JSON.parse` cannot be asked: its messages are English, vary by version and often name no place.

interface JsonFault {
  /** Counted from 1. */
  readonly line: number;
  readonly column: number;
  /** What stands there, or nothing if the text ends too soon. */
  readonly found: string;
}

const STRING = String.raw`"(?:[^"\\\0-\x1f]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"`;
const LITERAL = String.raw`-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null`;
const TOKEN = new RegExp(String.raw`[ \t\r\n]+|${STRING}|${LITERAL}|[{}[\]:,]`, 'gy');

type Expecting = 'value' | 'value-or-end' | 'key' | 'key-or-end' | 'colon' | 'comma-or-end';

/** What may follow a token, or undefined if it is out of place. Keeps `closers` up to date. */
function step(expecting: Expecting, token: string, closers: string[]): Expecting | undefined {
  if (expecting.endsWith('or-end') && token === closers.at(-1)) {
    closers.pop();
    return 'comma-or-end';
  }
  if (expecting === 'colon') return token === ':' ? 'value' : undefined;
  if (expecting.startsWith('key')) return token.startsWith('"') ? 'colon' : undefined;
  if (expecting === 'comma-or-end') {
    if (token !== ',' || closers.length === 0) return undefined;
    return closers.at(-1) === '}' ? 'key' : 'value';
  }
  if (token === '{' || token === '[') {
    closers.push(token === '{' ? '}' : ']');
    return token === '{' ? 'key-or-end' : 'value-or-end';
  }
  return '}]:,'.includes(token) ? undefined : 'comma-or-end';
}

/** The first place at which text stops being JSON, if there is one. */
export function findJsonFault(text: string): JsonFault | undefined {
  const closers: string[] = [];
  let expecting: Expecting | undefined = 'value';
  let offset = 0;
  for (const [token] of text.matchAll(TOKEN)) {
    if (token.trim() !== '') expecting = step(expecting, token, closers);
    if (!expecting) break;
    offset += token.length;
  }
  const isWhole = offset === text.length && expecting === 'comma-or-end' && closers.length === 0;
  if (isWhole) return undefined;
  const lines = text.slice(0, offset).split(/\r\n|[\r\n]/);
  const [found = ''] = /^(?:"?\w{1,20}"?|[^])/u.exec(text.slice(offset)) ?? [];
  return { line: lines.length, column: Array.from(lines.at(-1) ?? '').length + 1, found };
}
