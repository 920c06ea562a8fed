import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../app/voice.ts';
import type { Unfinished } from '../solo/games.ts';
import { addressOf } from '../solo/places.ts';
import { titleOf } from '../solo/title.ts';
import { describeProgress, unfinishedMatch } from '../table/local/sitting.ts';
import { CardLink } from '../ui/CardLink.tsx';

/** The way back into whatever was played last: the latest solo game, or the match. */
export function ContinueCard({ game }: { readonly game?: Unfinished }): JSX.Element | null {
  const card = (to: string, detail: string): JSX.Element => (
    <CardLink primary to={to} icon={Play} title={t('app:continue')} detail={detail} />
  );
  const sitting = unfinishedMatch();
  if (sitting && sitting.touchedAt > (game?.touchedAt ?? 0)) {
    return card('match', describeProgress(sitting.match));
  }
  if (!game) return null;
  const { board, rows } = game.game;
  const progress = t('rowOf', { row: rows.length + 1, rows: board.rows });
  return card(addressOf(game.place), `${titleOf(game)} · ${progress}`);
}
