import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Turns a copy of the app into a later release: every part has a new name, and the old ones are gone. */
export function makeLaterRelease(root) {
  for (const name of readdirSync(root, { recursive: true })) {
    if (/\.(br|gz)$/.test(name)) rmSync(join(root, name));
  }
  const parts = readdirSync(join(root, 'assets'));
  const rewrite = (file, change = (text) => text) => {
    const text = readFileSync(join(root, file), 'utf8');
    const renamed = parts.reduce((sofar, name) => sofar.replaceAll(name, `v2${name}`), text);
    writeFileSync(join(root, file), change(renamed));
  };
  for (const name of parts) {
    if (/\.(js|css)$/.test(name)) rewrite(join('assets', name));
    renameSync(join(root, 'assets', name), join(root, 'assets', `v2${name}`));
  }
  rewrite('parts.json');
  rewrite('index.html', (text) => text.replace('<body>', '<body data-release="2">'));
  rewrite('sw.js', (text) => text.replaceAll(/(revision"?:["`])/g, '$1v2'));
}
