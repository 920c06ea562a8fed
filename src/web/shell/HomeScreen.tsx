import { Download, RefreshCw, Settings, Shapes } from 'lucide-preact';
import type { JSX } from 'preact';
import { LEVELS } from '../../rules/board.ts';
import { HUES } from '../../rules/palette.ts';
import { unfinishedGames } from '../games/solo.ts';
import { useSummaries } from '../games/summaries.ts';
import { today } from '../platform/dates.ts';
import { install, installOffer } from '../platform/install.ts';
import { href } from '../platform/router.ts';
import { settings } from '../platform/settings.ts';
import { applyUpdate, update } from '../platform/updates.ts';
import { t } from '../platform/voice.ts';
import { CardLink } from '../ui/CardLink.tsx';
import { Notice } from '../ui/Notice.tsx';
import { APP_NAME, useHeading } from '../ui/Screen.tsx';
import { StorageNotices } from '../ui/StorageNotices.tsx';
import { ContinueCard, useResumables } from './ContinueCard.tsx';
import { useHomeRooms } from './HomeRooms.tsx';
import { KeepHistoryNotice } from './KeepHistoryNotice.tsx';
import { LanguagePicker } from './LanguagePicker.tsx';
import { LevelCard } from './LevelCard.tsx';
import { TodayCard } from './TodayCard.tsx';
import './home.css';

export function HomeScreen(): JSX.Element {
  const heading = useHeading(APP_NAME);
  const unfinished = unfinishedGames();
  const resumables = useResumables(unfinished);
  const rooms = useHomeRooms();
  const games = useSummaries();
  const withOwnCard = [...LEVELS.map((level) => `play/${level}`), `daily/${today.value}`];
  const isNew = !settings.value.knowsTheBoard && unfinished.length === 0 && !games?.length;

  return (
    <main class="home">
      <header class="home-bar">
        <span class="logo" aria-hidden="true">
          {HUES.slice(0, 4).map((hue) => (
            <i key={hue} class={`peg ${hue}`} />
          ))}
        </span>
        <h1 ref={heading} tabIndex={-1} lang="en">
          {APP_NAME}
        </h1>
        {installOffer.value && (
          <button
            class="icon-button"
            aria-label={t('app:install')}
            title={t('app:install')}
            onClick={install}
          >
            <Download />
          </button>
        )}
        <LanguagePicker />
        <a class="icon-button" href={href('settings')} aria-label={t('app:settings.title')}>
          <Settings />
        </a>
      </header>
      <StorageNotices />
      <div class="home-games">
        <TodayCard
          isNew={isNew}
          unfinished={unfinished.find(({ record }) => record.daily === today.value)?.game}
        />
        {resumables && rooms && (
          <div class="stack">
            <rooms.LiveRooms />
            {resumables
              .filter(({ to }) => !withOwnCard.includes(to))
              .map((resumable) => (
                <ContinueCard key={resumable.to} {...resumable} />
              ))}
            <div class="levels">
              {LEVELS.map((level) => (
                <LevelCard
                  key={level}
                  level={level}
                  games={games ?? []}
                  unfinished={unfinished.find(({ place }) => place === level)?.game}
                />
              ))}
            </div>
            <CardLink
              to="more"
              icon={Shapes}
              title={t('app:moreGames.title')}
              detail={t('app:moreGames.detail')}
            />
          </div>
        )}
      </div>
      <div class="notices late-notices">
        <KeepHistoryNotice />
        {update.value !== 'none' && (
          <Notice icon={RefreshCw} text={t(`app:update.${update.value}`)}>
            <button class="button" onClick={applyUpdate}>
              {t('app:update.apply')}
            </button>
          </Notice>
        )}
      </div>
    </main>
  );
}
