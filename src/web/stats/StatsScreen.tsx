import './stats.css';
import { signal } from '@preact/signals';
import { CalendarDays, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { LEVELS, type Level } from '../../rules/board.ts';
import { today } from '../app/dates.ts';
import { href } from '../app/router.ts';
import { t } from '../app/voice.ts';
import { dailyStreaks, daysOf } from '../daily/streak.ts';
import { hadHelp } from '../solo/help.ts';
import { allRecords } from '../storage/archive.ts';
import { isArchiveUnread } from '../storage/health.ts';
import type { Played, PlayedSolo } from '../storage/played.ts';
import { CardLink } from '../ui/CardLink.tsx';
import { Choice } from '../ui/fields.tsx';
import { Figures } from '../ui/Figures.tsx';
import { Message } from '../ui/Message.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Screen } from '../ui/Screen.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { Working } from '../ui/Working.tsx';
import { Histogram } from './Histogram.tsx';
import { History } from './History.tsx';
import { Progress } from './Progress.tsx';
import { gamesAt, oldestFirst, tally } from './tally.ts';

const chosenLevel = signal<Level | null>(null);

function latestLevel(games: readonly Played[]): Level {
  const latest = games.findLast(({ record }) => LEVELS.some((level) => level === record.board));
  return LEVELS.find((level) => level === latest?.record.board) ?? 'medium';
}

function LevelStats({ games }: { readonly games: readonly Played[] }): JSX.Element {
  const level = chosenLevel.value ?? latestLevel(games);
  const [kind, setKind] = useState<'alone' | 'helped'>('alone');
  const atLevel = useMemo(() => gamesAt(games, level), [games, level]);
  const byKind = useMemo(() => {
    const those = (helped: boolean): PlayedSolo[] =>
      atLevel.filter(({ record }) => hadHelp(record) === helped);
    return { alone: those(false), helped: those(true) };
  }, [atLevel]);
  const counted = tally(atLevel, kind === 'helped');
  const streaks = useMemo(() => dailyStreaks(daysOf(games), today.value), [games, today.value]);
  return (
    <>
      <div class="stack stats-filters">
        <Choice
          label={t('app:boardLabel')}
          value={level}
          options={LEVELS.map((value) => ({ value, label: t(`board.${value}`) }))}
          onChange={(value) => (chosenLevel.value = value)}
        />
        <Choice
          label={t('history:stats.help')}
          value={kind}
          options={(['alone', 'helped'] as const).map((value) => ({
            value,
            label: `${t(`history:stats.${value}`)} (${byKind[value].length})`,
          }))}
          onChange={setKind}
        />
      </div>
      {counted.played === 0 ? (
        <Message text={t('history:stats.noneHere')}>
          <a class="button primary" href={href(`play/${level}`)}>
            {t('app:custom.start')}
          </a>
        </Message>
      ) : (
        <>
          <Figures
            figures={(['played', 'won', 'streak', 'longest'] as const).map((name) => ({
              label: t(`history:stats.${name}`),
              value: counted[name],
            }))}
          />
          {counted.won > 0 && <Histogram key={level} level={level} tally={counted} />}
          <Progress games={byKind[kind]} estimate={level === 'hard' || level === 'extreme'} />
        </>
      )}
      <CardLink
        to="daily"
        icon={CalendarDays}
        title={t('app:daily.past')}
        detail={t('history:stats.dailyStreaks', streaks)}
      />
    </>
  );
}

export function StatsScreen({ page }: { readonly page: string }): JSX.Element {
  const [games, setGames] = useState<Played[] | null>(null);
  useLayoutEffect(() => void allRecords().then((all) => setGames(oldestFirst(all))), []);
  const Page = page === 'history' ? History : LevelStats;
  return (
    <Screen title={t('history:stats.title')}>
      <Tabs
        label={t('history:stats.title')}
        tabs={[
          ['stats', t('history:stats.levels')],
          ['stats/history', t('history:stats.history')],
        ]}
      />
      {games && isArchiveUnread.value && (
        <Notice icon={TriangleAlert} text={t('history:data.unread')} />
      )}
      {!games && <Working text={t('app:loading')} />}
      {games &&
        (games.length > 0 ? <Page games={games} /> : <Message text={t('history:stats.none')} />)}
    </Screen>
  );
}
