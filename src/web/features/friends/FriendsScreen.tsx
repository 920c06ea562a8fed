import { Globe, Send, Smartphone } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../platform/voice.ts';
import { CardLink } from '../../ui/CardLink.tsx';
import { Screen } from '../../ui/Screen.tsx';

const WAYS = [
  ['online', Globe],
  ['table', Smartphone],
  ['challenge', Send],
] as const;

export function FriendsScreen(): JSX.Element {
  return (
    <Screen title={t('app:friends.title')} layout="wide" isTab>
      <div class="columns">
        {WAYS.map(([way, icon]) => (
          <CardLink
            key={way}
            to={way}
            icon={icon}
            title={t(`table:way.${way}.title`)}
            detail={t(`table:way.${way}.detail`)}
          />
        ))}
      </div>
    </Screen>
  );
}
