import { listOf } from '../../../../language/phrases.ts';
import { titleOf } from '../../../games/kinds.ts';
import { t, voice } from '../../../platform/voice.ts';
import type { LeftOut } from './merging.ts';
import type { Imported } from './transfer.ts';

const MOST_NAMED = 8;

function nameAll(names: readonly string[]): string {
  const more = names.length - MOST_NAMED;
  const rest = more > 0 ? [t('history:data.more', { more })] : [];
  return listOf(voice.value, [...names.slice(0, MOST_NAMED), ...rest]);
}

function nameOf(left: LeftOut): string {
  if (!('game' in left)) return t(`history:data.left.${left.what}`);
  const title = titleOf(left.game);
  return left.what === 'unfinished' ? title : t(`history:data.left.${left.what}`, { title });
}

/** What an import added, and everything that it left in the file. */
export function describeImport({ added, known, newer, left, ...rest }: Imported): string {
  const unfinished = left.filter(({ what }) => what === 'unfinished').map(nameOf);
  const others = [...new Set(left.filter(({ what }) => what !== 'unfinished').map(nameOf))];
  return [
    t('history:data.added', { count: added }),
    known > 0 && t('history:data.known', { count: known }),
    newer > 0 && t('history:data.newerGames', { count: newer }),
    unfinished.length > 0 &&
      t('history:data.clashes', { count: unfinished.length, names: nameAll(unfinished) }),
    others.length > 0 && t('history:data.leftOthers', { names: nameAll(others) }),
    rest.unknown.length > 0 && t('history:data.leftUnknown', { names: nameAll(rest.unknown) }),
    rest.hasSetAside && t('history:data.leftSetAside'),
  ]
    .filter(Boolean)
    .join(' ');
}
