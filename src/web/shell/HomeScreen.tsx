import './home.css';
import {
  BookOpen,
  ChartColumn,
  Download,
  Puzzle,
  RefreshCw,
  ScanSearch,
  Settings,
  SlidersHorizontal,
  Users,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { LEVELS } from '../../rules/board.ts';
import { HUES } from '../../rules/palette.ts';
import { PegRow } from '../board/pegs/Peg.tsx';
import { unfinishedGames } from '../games/solo.ts';
import { today } from '../platform/dates.ts';
import { install, installOffer } from '../platform/install.ts';
import { href } from '../platform/router.ts';
import { applyUpdate, update } from '../platform/updates.ts';
import { t } from '../platform/voice.ts';
import { CardLink } from '../ui/CardLink.tsx';
import { Notice } from '../ui/Notice.tsx';
import { APP_NAME, useHeading } from '../ui/Screen.tsx';
import { StorageNotices } from '../ui/StorageNotices.tsx';
import { ContinueCard, resumables } from './ContinueCard.tsx';
import { KeepHistoryNotice } from './KeepHistoryNotice.tsx';
import { LanguagePicker } from './LanguagePicker.tsx';
import { LevelCard } from './LevelCard.tsx';
import { TodayCard } from './TodayCard.tsx';

const LINKS = [
  ['puzzles', Puzzle],
  ['assistant', ScanSearch],
  ['custom', SlidersHorizontal],
  ['stats', ChartColumn],
  ['rules', BookOpen],
] as const;

export function HomeScreen(): JSX.Element {
  const heading = useHeading(APP_NAME);
  const unfinished = unfinishedGames();
  const [latest, ...earlier] = resumables(unfinished);
  const withOwnCard = [...LEVELS.map((level) => `play/${level}`), `daily/${today.value}`];
  return (
    <main class="home">
      <div class="home-bar">
        <LanguagePicker />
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
        <a class="icon-button" href={href('settings')} aria-label={t('app:settings.title')}>
          <Settings />
        </a>
      </div>
      <header class="home-title">
        <div aria-hidden="true">
          <PegRow palette={HUES} row="1234" class="revealed" />
        </div>
        <h1 ref={heading} tabIndex={-1} lang="en">
          {APP_NAME}
        </h1>
        <p>{t('app:tagline')}</p>
      </header>
      <div class="home-games">
        <StorageNotices />
        <KeepHistoryNotice />
        {update.value !== 'none' && (
          <Notice icon={RefreshCw} text={t(`app:update.${update.value}`)}>
            <button class="button" onClick={applyUpdate}>
              {t('app:update.apply')}
            </button>
          </Notice>
        )}
        {latest && <ContinueCard {...latest} primary />}
        <div class="levels">
          {LEVELS.map((level) => (
            <LevelCard
              key={level}
              level={level}
              unfinished={unfinished.find(({ place }) => place === level)?.game}
            />
          ))}
        </div>
        <TodayCard
          unfinished={unfinished.find(({ record }) => record.daily === today.value)?.game}
        />
        <CardLink
          to="table"
          icon={Users}
          title={t('app:friends.title')}
          detail={t('app:friends.detail')}
        />
        {earlier
          .filter(({ to }) => !withOwnCard.includes(to))
          .map((resumable) => (
            <ContinueCard key={resumable.to} {...resumable} />
          ))}
      </div>
      <nav class="home-links" aria-label={t('app:moreLinks')}>
        {LINKS.map(([to, Icon]) => (
          <a key={to} href={href(to)}>
            <Icon size={20} />
            {t(`app:link.${to}`)}
          </a>
        ))}
      </nav>
    </main>
  );
}
