import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { addressOf, kindOf, titleOf } from '../games/kinds.ts';
import { describeMatchProgress, unfinishedMatch } from '../games/local-match.ts';
import type { Unfinished } from '../games/solo.ts';
import { t } from '../platform/voice.ts';
import { CardLink } from '../ui/CardLink.tsx';

interface Resumable {
  readonly to: string;
  readonly detail: string;
  readonly touchedAt: number;
}

/** Every unfinished game and the match, the latest first. */
export function resumables(games: readonly Unfinished[]): Resumable[] {
  const solo = games.map((played) => {
    const { board, rows } = played.game;
    const progress = t('rowOf', { row: rows.length + 1, rows: board.rows });
    return {
      to: addressOf(kindOf(played)),
      detail: `${titleOf(played)} · ${progress}`,
      touchedAt: played.touchedAt,
    };
  });
  const saved = unfinishedMatch();
  const table = saved
    ? [{ to: 'match', detail: describeMatchProgress(saved.match), touchedAt: saved.touchedAt }]
    : [];
  return [...solo, ...table].sort((one, other) => other.touchedAt - one.touchedAt);
}

export function ContinueCard({ to, detail }: Resumable): JSX.Element {
  return <CardLink look="calling" to={to} icon={Play} title={t('app:continue')} detail={detail} />;
}
