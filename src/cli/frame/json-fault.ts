// `JSON.parse` cannot be asked: its messages are English, vary by version and often name no place.
import { visit } from 'jsonc-parser';

interface JsonFault {
  /** Counted from 1. */
  readonly line: number;
  readonly column: number;
  /** What stands there, or nothing if the text ends too soon. */
  readonly found: string;
}

function faultOffset(text: string): number | undefined | 'too-deep' {
  let first: number | undefined;
  try {
    visit(text, { onError: (_, offset) => void (first ??= offset) }, { disallowComments: true });
    return first;
  } catch {
    return first ?? 'too-deep';
  }
}

/** The first place at which text stops being JSON, if there is one. */
export function findJsonFault(text: string): JsonFault | undefined | 'too-deep' {
  const offset = faultOffset(text);
  if (typeof offset !== 'number') return offset;
  const lines = text.slice(0, offset).split(/\r\n|[\r\n]/);
  const [found = ''] = /^(?:"?\w{1,20}"?|[^])/u.exec(text.slice(offset)) ?? [];
  return { line: lines.length, column: Array.from(lines.at(-1) ?? '').length + 1, found };
}
