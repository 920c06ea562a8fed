import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import serveFiles from '@fastify/static';
import { fastify } from 'fastify';

/** A plain file server with a copy of the build under a sub-path. */
export async function startStaticHost() {
  const root = mkdtempSync(join(tmpdir(), 'codebreaker-static-'));
  cpSync(new URL('../../dist/web', import.meta.url), root, { recursive: true });
  const app = fastify({ forceCloseConnections: true });
  await app.register(serveFiles, { root, prefix: '/games/code/' });
  const origin = await app.listen({ host: '127.0.0.1', port: 0 });

  /** Turns the copy into a later release: every script has a new name, and the old ones are gone. */
  function release() {
    const scripts = readdirSync(join(root, 'assets')).filter((name) => name.endsWith('.js'));
    const rewrite = (file, change = (text) => text) => {
      const text = readFileSync(join(root, file), 'utf8');
      const renamed = scripts.reduce((sofar, name) => sofar.replaceAll(name, `v2${name}`), text);
      writeFileSync(join(root, file), change(renamed));
    };
    for (const name of scripts) {
      rewrite(join('assets', name));
      renameSync(join(root, 'assets', name), join(root, 'assets', `v2${name}`));
    }
    rewrite('index.html', (text) => text.replace('<body>', '<body data-release="2">'));
    rewrite('sw.js', (text) => text.replaceAll(/(revision"?:["`])/g, '$1v2'));
  }

  async function stop() {
    await app.close();
    rmSync(root, { recursive: true, force: true });
  }
  return { url: `${origin}/games/code/`, release, stop };
}
