import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

export const BROWSER_SETTING = 'CHROME_PATH';

const NAMES = ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser', 'chrome'];
const USUAL_PLACES = [
  '/usr/bin/chromium',
  '/opt/google/chrome/chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...[process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA].flatMap(
    (folder) => (folder ? [join(folder, 'Google', 'Chrome', 'Application', 'chrome.exe')] : []),
  ),
];

/** Left to itself, Chromium calls home at every start. */
export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

function onPath(names: readonly string[]): string[] {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name)));
}

/** The setting, else Chrome or Chromium on PATH or in a usual place, else Playwright's own. */
export function findBrowser(): string | undefined {
  const chosen = process.env[BROWSER_SETTING];
  if (chosen && !isProgram(chosen))
    throw new Error(`${BROWSER_SETTING} names ${chosen}, which is not a program.`);
  if (chosen) return chosen;
  return [...onPath(NAMES), ...USUAL_PLACES, chromium.executablePath()].find(isProgram);
}

/** Chromium's headless shell draws no toolbar for each new page, which saves the tests minutes. */
export function findQuickBrowser(): string | undefined {
  const shells = process.env[BROWSER_SETTING] ? [] : onPath(['chromium-headless-shell']);
  return shells.find(isProgram) ?? findBrowser();
}
