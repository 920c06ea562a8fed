import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { describeMatchProgress, unfinishedMatch } from '../games/local-match.ts';
import { addressOf } from '../games/places.ts';
import type { Unfinished } from '../games/solo.ts';
import { titleOf } from '../games/title.ts';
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
      to: addressOf(played.place),
      detail: `${titleOf(played)} · ${progress}`,
      touchedAt: played.touchedAt,
    };
  });
  const sitting = unfinishedMatch();
  const table = sitting
    ? [{ to: 'match', detail: describeMatchProgress(sitting.match), touchedAt: sitting.touchedAt }]
    : [];
  return [...solo, ...table].sort((one, other) => other.touchedAt - one.touchedAt);
}

export function ContinueCard({
  to,
  detail,
  primary,
}: Resumable & { readonly primary?: boolean }): JSX.Element {
  return (
    <CardLink primary={primary} to={to} icon={Play} title={t('app:continue')} detail={detail} />
  );
}
