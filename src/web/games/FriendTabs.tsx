import type { JSX } from 'preact';
import { t } from '../platform/voice.ts';
import { Tabs } from '../ui/Tabs.tsx';

export function FriendTabs(): JSX.Element {
  const tabs = [
    ['table', t('table:where.here')],
    ['online', t('table:where.online')],
    ['challenge', t('table:where.challenge')],
  ] as const;
  return <Tabs label={t('table:where.title')} tabs={tabs} />;
}
