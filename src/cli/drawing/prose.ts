import { wrapWords } from '../frame/columns.ts';
import type { Output } from '../frame/context.ts';

/** Sentences as a paragraph that fits the screen. Later lines hang under the end of `lead`. */
export function drawProse({ stream }: Output, sentences: readonly string[], lead = ''): string[] {
  const width = stream.columns ? stream.columns - lead.length : undefined;
  return wrapWords(sentences.join(' '), width).map(
    (line, index) => (index === 0 ? lead : ' '.repeat(lead.length)) + line,
  );
}
