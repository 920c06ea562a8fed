import { join, sep } from 'node:path';
import type { FastifyInstance } from 'fastify';
import serveFiles from '@fastify/static';

const FOREVER = 'public, max-age=31536000, immutable';

/** Serves the built app. Its screens are addressed after a `#`, so no path needs a fallback. */
export async function addWebApp(app: FastifyInstance, webRoot: string): Promise<void> {
  const hashedFiles = join(webRoot, 'assets') + sep;
  await app.register(serveFiles, {
    root: webRoot,
    dotfiles: 'ignore',
    // Compressing on request would keep some 30 MB more in memory, and cost time that moves need.
    preCompressed: true,
    acceptRanges: false,
    cacheControl: false,
    setHeaders: (response, path) => {
      response.setHeader('cache-control', path.startsWith(hashedFiles) ? FOREVER : 'no-cache');
      // The plugin leaves this out, and a shared cache would then hand Brotli to every browser.
      response.setHeader('vary', 'Accept-Encoding');
    },
  });
}
