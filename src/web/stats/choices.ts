import { useEffect, useState } from 'preact/hooks';
import { isObject } from '../../rules/record/shape.ts';
import { workers } from '../app/work.ts';
import { withDatabase } from '../storage/archive.ts';
import type { PlayedSolo } from '../storage/played.ts';

/** Raise this when a change to the solver or the review changes what a game's choices cost. */
const REVIEW_VERSION = 1;

async function cached(games: readonly PlayedSolo[]): Promise<Map<string, number>> {
  const stored = await withDatabase((db) => {
    const { store } = db.transaction('choices');
    return Promise.all(games.map(({ record }) => store.get(record.id)));
  });
  const costs = new Map<string, number>();
  games.forEach(({ record }, index) => {
    const entry = stored?.[index];
    if (isObject(entry) && entry.version === REVIEW_VERSION && typeof entry.choices === 'number') {
      costs.set(record.id, entry.choices);
    }
  });
  return costs;
}

async function fill(
  games: readonly PlayedSolo[],
  signal: AbortSignal,
  show: (costs: Map<string, number>) => void,
): Promise<void> {
  const costs = await cached(games);
  signal.throwIfAborted();
  show(new Map(costs));
  for (const { record, game } of games.toReversed()) {
    if (costs.has(record.id)) continue;
    const { board, rows, gaveUp } = game;
    const review = await workers.run('review', { mode: 'solo', board, rows, gaveUp }, { signal });
    if (!review.ok) continue;
    const { choices } = review.value;
    void withDatabase((db) => db.put('choices', { version: REVIEW_VERSION, choices }, record.id));
    show(new Map(costs.set(record.id, choices)));
  }
}

interface Choices {
  /** By game id, the rows that its choices cost. */
  readonly costs: ReadonlyMap<string, number>;
  readonly retry?: () => void;
}

/** Reviews games in the background, the latest first, and remembers the results. */
export function useChoices(games: readonly PlayedSolo[]): Choices {
  const [choices, setChoices] = useState<Choices>({ costs: new Map() });
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    const cancelling = new AbortController();
    fill(games, cancelling.signal, (costs) => setChoices({ costs })).catch(() => {
      if (!cancelling.signal.aborted)
        setChoices(({ costs }) => ({ costs, retry: () => setAttempt(attempt + 1) }));
    });
    return () => cancelling.abort();
  }, [games, attempt]);
  return choices;
}
