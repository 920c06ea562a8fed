import type { JSX } from 'preact';
import { DailyScreen } from '../daily/DailyScreen.tsx';
import { HomeScreen } from '../home/HomeScreen.tsx';
import { PlayScreen } from '../solo/PlayScreen.tsx';
import { ResultScreen } from '../solo/ResultScreen.tsx';
import { NotFound } from '../ui/Message.tsx';
import { lazyScreen } from './lazy.tsx';

const Custom = lazyScreen(async () => (await import('../solo/CustomScreen.tsx')).CustomScreen);
const Guide = lazyScreen(
  async () => (await import('../guide/GuideScreen.tsx')).GuideScreen,
  'guide',
);
const Settings = lazyScreen(
  async () => (await import('../settings/SettingsScreen.tsx')).SettingsScreen,
  'history',
);

const TableGuide = lazyScreen(
  async () => (await import('../guide/TableGuide.tsx')).TableGuide,
  'guide',
  'table',
);
const Setup = lazyScreen(
  async () => (await import('../table/setup/SetupScreen.tsx')).SetupScreen,
  'table',
);
const Match = lazyScreen(
  async () => (await import('../table/local/MatchScreen.tsx')).MatchScreen,
  'table',
);

const Review = lazyScreen(
  async () => (await import('../review/ReviewScreen.tsx')).ReviewScreen,
  'coach',
  'coachWeb',
  'table',
);
const Assistant = lazyScreen(
  async () => (await import('../assistant/Assistant.tsx')).Assistant,
  'coach',
  'coachWeb',
  'reading',
);
const Puzzles = lazyScreen(
  async () => (await import('../puzzles/Puzzles.tsx')).Puzzles,
  'coach',
  'riddles',
);
const Calendar = lazyScreen(
  async () => (await import('../daily/CalendarScreen.tsx')).CalendarScreen,
  'history',
);
const Challenge = lazyScreen(
  async () => (await import('../challenge/Challenge.tsx')).Challenge,
  'riddles',
  'table',
);
const Stats = lazyScreen(
  async () => (await import('../stats/StatsScreen.tsx')).StatsScreen,
  'history',
);

const ONLINE_PARTS = ['table', 'online', 'refusals'] as const;
const Online = lazyScreen(
  async () => (await import('../online/OnlineScreen.tsx')).OnlineScreen,
  ...ONLINE_PARTS,
);
const Room = lazyScreen(
  async () => (await import('../online/RoomScreen.tsx')).RoomScreen,
  ...ONLINE_PARTS,
);

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export function screenAt(path: string): JSX.Element {
  const [name, detail = '', item] = path.split('/').map(decoded);
  switch (name) {
    case '':
      return <HomeScreen />;
    case 'play':
      return <PlayScreen place={detail} />;
    case 'result':
      return <ResultScreen id={detail} />;
    case 'review':
      return <Review id={detail} round={item} />;
    case 'assistant':
      return <Assistant page={detail} row={item} />;
    case 'puzzles':
      return <Puzzles name={detail} />;
    case 'daily':
      return detail ? <DailyScreen date={detail} /> : <Calendar />;
    case 'challenge':
      return <Challenge code={detail} />;
    case 'stats':
      return <Stats page={detail} />;
    case 'custom':
      return <Custom />;
    case 'rules':
      return detail === 'table' ? <TableGuide /> : <Guide />;
    case 'table':
      return <Setup />;
    case 'match':
      return <Match id={detail} />;
    case 'online':
      return <Online />;
    case 'room':
      return <Room address={detail} />;
    case 'settings':
      return <Settings section={detail} />;
    default:
      return <NotFound />;
  }
}
