// Makes a language's one first download: the messages that every visit needs, and the way to its
// other parts. The app's own file then grows with neither the languages nor their parts.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Plugin } from 'vite';

const FIRST = ['app', 'colours', 'common', 'errors'];
const NOT_FOR_THE_PAGE = ['language', 'words', 'cli', 'coachCli', 'strategy'];

/** `language.json?messages` stands for its whole folder, as the `Files` of `language/voice.ts`. */
export function pageMessages(): Plugin {
  return {
    name: 'page-messages',
    load(id) {
      if (!id.includes('/language.json?') || !/[?&]messages\b/.test(id)) return null;
      const folder = dirname(id);
      const entries = readdirSync(folder).flatMap((name) => {
        const [part, file] = [basename(name, '.json'), `${folder}/${name}`];
        if (NOT_FOR_THE_PAGE.includes(part)) return [];
        this.addWatchFile(file);
        // A copy, since an import of `colours` would be shared with the reader of typed rows.
        const content = FIRST.includes(part)
          ? `async () => ({ default: ${readFileSync(file, 'utf8')} })`
          : `() => import('./${name}')`;
        return `'/${basename(folder)}/${name}': ${content}`;
      });
      return { code: `export default { ${entries.join(', ')} };`, moduleType: 'js' };
    },
  };
}
