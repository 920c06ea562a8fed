// Makes sure that the browser tests have a browser, or says how to give them one.
import { spawnSync } from 'node:child_process';
import { BROWSER_SETTING, findBrowser } from './find-browser.ts';

const DEBIAN =
  'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends chromium chromium-headless-shell';
const PLAYWRIGHT = 'npx playwright install --no-shell chromium';

// Debian's package comes first for root, since it brings the libraries that a bare system lacks.
const installers = process.getuid?.() === 0 ? [DEBIAN, PLAYWRIGHT] : [PLAYWRIGHT];

function ensureBrowser(): void {
  for (const command of installers) {
    if (findBrowser()) return;
    console.log(`No Chrome or Chromium was found. Trying: ${command}`);
    spawnSync(command, { shell: true, stdio: 'inherit' });
  }
  if (findBrowser()) return;
  throw new Error(
    `The browser tests need Chrome or Chromium, and none could be installed.
Install one (Debian: sudo apt-get install chromium; macOS: brew install --cask google-chrome),
or set ${BROWSER_SETTING} to its program file. Then run the tests again.`,
  );
}

try {
  ensureBrowser();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
