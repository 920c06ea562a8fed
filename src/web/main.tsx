import './styles/theme.css';
import './styles/base.css';
import { render } from 'preact';
import { App } from './app/App.tsx';
import { followLanguage } from './app/voice.ts';
import { workOffline } from './offline/updates.ts';
import { followTheme } from './settings/theme.ts';
import { forgetFinishedTries } from './solo/games.ts';
import { fileWaitingRecords } from './storage/archive.ts';

followTheme();
forgetFinishedTries();
void followLanguage().then(() => {
  render(<App />, document.getElementById('app') ?? document.body);
  void fileWaitingRecords();
  void workOffline();
});
