import { useEffect, useState } from 'preact/hooks';
import { isObject } from '../../../rules/json.ts';
import { findRecord, withDatabase } from '../../games/archive.ts';
import type { Summary } from '../../games/summaries.ts';
import { failureOf, type JobFailure, workers } from '../../platform/jobs.ts';

/** Raise this when a change to the solver or the review changes what a game's choices cost. */
const REVIEW_VERSION = 1;
const keyOf = (id: string): string => `choices/${id}`;

async function cached(games: readonly Summary[]): Promise<Map<string, number>> {
  const stored = await withDatabase((db) => {
    const { store } = db.transaction('cache');
    return Promise.all(games.map(({ id }) => store.get(keyOf(id))));
  });
  const costs = new Map<string, number>();
  games.forEach(({ id }, index) => {
    const entry = stored?.[index];
    if (isObject(entry) && entry.version === REVIEW_VERSION && typeof entry.choices === 'number') {
      costs.set(id, entry.choices);
    }
  });
  return costs;
}

async function fill(
  games: readonly Summary[],
  signal: AbortSignal,
  show: (costs: Map<string, number>) => void,
): Promise<void> {
  const costs = await cached(games);
  signal.throwIfAborted();
  show(new Map(costs));
  for (const { id } of [...games].reverse()) {
    if (costs.has(id)) continue;
    const played = await findRecord(id);
    if (!played || !('game' in played)) continue;
    const { board, rows, gaveUp } = played.game;
    const review = await workers.run('review', { mode: 'solo', board, rows, gaveUp }, { signal });
    if (!review.ok) continue;
    const { choices } = review.value;
    await withDatabase((db) => db.put('cache', { version: REVIEW_VERSION, choices }, keyOf(id)));
    show(new Map(costs.set(id, choices)));
  }
}

interface Choices {
  /** By game id, the rows that its choices cost. */
  readonly costs: ReadonlyMap<string, number>;
  readonly failure?: JobFailure;
}

/** Reviews games in the background, the latest first, and remembers the results. */
export function useChoices(games: readonly Summary[]): Choices {
  const [choices, setChoices] = useState<Choices>({ costs: new Map() });
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    const cancelling = new AbortController();
    fill(games, cancelling.signal, (costs) => setChoices({ costs })).catch((error: unknown) => {
      if (!cancelling.signal.aborted)
        setChoices(({ costs }) => ({
          costs,
          failure: failureOf(error, () => setAttempt(attempt + 1)),
        }));
    });
    return () => cancelling.abort();
  }, [games, attempt]);
  return choices;
}
