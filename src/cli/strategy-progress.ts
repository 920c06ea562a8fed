import type { Progress } from '../workers/strategy.ts';
import type { Context } from './frame/context.ts';

/** Milliseconds between updates: a terminal's line is redrawn, and a log gains a line. */
const EVERY = { terminal: 500, log: 5000 };
const CLEAR_LINE = '\r\x1b[2K';

interface ProgressLine {
  readonly set: (progress: Progress) => void;
  readonly end: () => void;
}

/** Shows progress on standard error. A run that ends before the first update shows nothing. */
export function showProgress({ voice: { t, language }, err }: Context): ProgressLine {
  const startedAt = performance.now();
  const percent = new Intl.NumberFormat(language, { style: 'percent' });
  let share = 0;
  let isDrawn = false;

  function draw(): void {
    const line = t('strategy:progress', {
      share: percent.format(Math.floor(share * 100) / 100),
      seconds: Math.floor((performance.now() - startedAt) / 1000),
    });
    isDrawn = err.isTerminal;
    // A line that wrapped could not be cleared.
    if (isDrawn) err.stream.write(CLEAR_LINE + line.slice(0, (err.stream.columns || 80) - 1));
    else err.print(line);
  }

  const timer = setInterval(draw, err.isTerminal ? EVERY.terminal : EVERY.log);
  return {
    set({ done, total }) {
      share = done / total;
    },
    end() {
      clearInterval(timer);
      if (isDrawn) err.stream.write(CLEAR_LINE);
    },
  };
}
