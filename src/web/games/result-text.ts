import { fullAddress, isOnlyHere } from '../platform/address.ts';
import { t } from '../platform/voice.ts';
import { APP_NAME } from '../ui/Screen.tsx';
import { dailyDate, dayNumber } from './days.ts';
import { helpOf } from './help.ts';
import type { PlayedSolo } from './played.ts';
import { titleOf } from './title.ts';

/** A game as a grid of its clues. It has no peg in it, so it spoils nothing. */
export function resultText(played: PlayedSolo): string {
  const { record, game } = played;
  const { board, rows, status } = game;
  const date = dailyDate(record);
  const { hints, guard } = helpOf(record);
  const heading = [
    date ? `${APP_NAME} #${dayNumber(date)}` : `${APP_NAME} · ${titleOf(played)}`,
    `${status === 'won' ? rows.length : 'X'}/${board.rows}`,
    ...(hints ? [t('app:share.withHints')] : []),
    ...(guard ? [t('app:share.withGuard')] : []),
  ];
  const grid = rows.map(
    ({ exact, misplaced }) =>
      '⬛'.repeat(exact) + '⚪'.repeat(misplaced) + '➖'.repeat(board.pegs - exact - misplaced),
  );
  const challenge = typeof record.challenge === 'string' ? `challenge/${record.challenge}` : '';
  const link = isOnlyHere() ? [] : [fullAddress(date ? `daily/${date}` : challenge)];
  return [heading.join(' · '), ...grid, ...link].join('\n');
}
