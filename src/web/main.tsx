import './styles/theme.css';
import './styles/base.css';
import { render } from 'preact';
import { App } from './app/App.tsx';
import { followLanguage } from './app/voice.ts';
import { workOffline } from './offline/updates.ts';
import { followTheme } from './settings/theme.ts';
import { forgetFinishedTries } from './solo/games.ts';
import { fileWaitingRecords } from './storage/archive.ts';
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
}

if (!document.documentElement.hasAttribute('data-too-old')) void start();
