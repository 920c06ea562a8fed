import { BookOpen, Keyboard, Settings } from 'lucide-preact';
import { go } from '../../platform/router.ts';
import { t } from '../../platform/voice.ts';
import type { MenuItem } from '../../ui/Menu.tsx';
import { showKeys } from './KeyList.tsx';

/** The menu items of every screen where a row is being filled. */
export function boardMenu(rules = 'rules'): MenuItem[] {
  const hasKeyboard = matchMedia('(any-pointer: fine)').matches;
  return [
    { icon: BookOpen, label: t('app:rules'), run: () => go(rules) },
    { icon: Settings, label: t('app:settings.title'), run: () => go('settings') },
    ...(hasKeyboard ? [{ icon: Keyboard, label: t('app:keys.title'), run: showKeys }] : []),
  ];
}
