import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { addressOf, kindOf, titleOf } from '../games/kinds.ts';
import type { Unfinished } from '../games/solo.ts';
import { entryNames } from '../platform/storage/entry.ts';
import { t } from '../platform/voice.ts';
import { CardLink } from '../ui/CardLink.tsx';
import { onDemand } from '../ui/lazy.tsx';

const useLocalMatch = onDemand(() => import('../games/local-match.ts'));

interface Resumable {
  readonly to: string;
  readonly detail: string;
  readonly touchedAt: number;
}

/** Every unfinished game and the match, the latest first. Null until the match can be read. */
export function useResumables(games: readonly Unfinished[]): Resumable[] | null {
  const hasMatch = entryNames('match').length > 0;
  const matches = useLocalMatch(hasMatch);
  if (hasMatch && !matches) return null;
  const solo = games.map((played) => {
    const { board, rows } = played.game;
    const progress = t('rowOf', { row: rows.length + 1, rows: board.rows });
    return {
      to: addressOf(kindOf(played)),
      detail: `${titleOf(played)} · ${progress}`,
      touchedAt: played.touchedAt,
    };
  });
  const code = matches === 'failed' ? null : matches;
  const saved = code?.unfinishedMatch();
  const table =
    code && saved
      ? [
          {
            to: 'match',
            detail: code.describeMatchProgress(saved.match),
            touchedAt: saved.touchedAt,
          },
        ]
      : [];
  return [...solo, ...table].sort((one, other) => other.touchedAt - one.touchedAt);
}

export function ContinueCard({ to, detail }: Resumable): JSX.Element {
  return <CardLink look="calling" to={to} icon={Play} title={t('app:continue')} detail={detail} />;
}
