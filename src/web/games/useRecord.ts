import { useEffect, useState } from 'preact/hooks';
import { findRecord } from './archive.ts';
import type { Played } from './played.ts';

/** A finished game from the archive, unless the caller has it at hand. Null if there is none. */
export function useRecord(id: string, atHand: () => Played | undefined): Played | 'loading' | null {
  const [found, setFound] = useState<Played | 'loading' | null>(() => atHand() ?? 'loading');
  useEffect(() => {
    if (found === 'loading') void findRecord(id).then(setFound);
  }, [id]);
  return found;
}
