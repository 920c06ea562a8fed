import { followTurns } from './shell/HomeRooms.tsx';
import './ui/styles/theme.css';
import './ui/styles/base.css';
import { render } from 'preact';
import { fileWaitingRecords } from './games/archive.ts';
import { forgetFinishedTries } from './games/solo.ts';
import { followTheme } from './platform/theme.ts';
import { workOffline } from './platform/updates.ts';
import { followLanguage } from './platform/voice.ts';
import { App } from './shell/App.tsx';
import { shieldDoubleTaps } from './ui/DoubleTapShield.tsx';

/** A failure in here is left unhandled on purpose: start-check.ts then offers a reload. */
async function start(): Promise<void> {
  followTheme();
  shieldDoubleTaps();
  forgetFinishedTries();
  await followLanguage();
  render(<App />, document.getElementById('app') ?? document.body);
  document.getElementById('unstarted')?.remove();
  void fileWaitingRecords();
  void workOffline();
  followTurns().catch(() => undefined);
}

if (!document.documentElement.hasAttribute('data-too-old')) void start();
