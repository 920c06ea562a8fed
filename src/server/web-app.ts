import { join, sep } from 'node:path';
import compress from '@fastify/compress';
import serveFiles from '@fastify/static';
import type { FastifyInstance } from 'fastify';

const FOREVER = 'public, max-age=31536000, immutable';

/** Serves the built app. Its screens are addressed after a `#`, so no path needs a fallback. */
export async function addWebApp(app: FastifyInstance, webRoot: string): Promise<void> {
  const hashedFiles = join(webRoot, 'assets') + sep;
  await app.register(compress, { encodings: ['br', 'gzip'], globalDecompression: false });
  await app.register(serveFiles, {
    root: webRoot,
    dotfiles: 'ignore',
    // A range would be counted in a file's own bytes, and then be sent compressed.
    acceptRanges: false,
    cacheControl: false,
    setHeaders: (response, path) => {
      response.setHeader('cache-control', path.startsWith(hashedFiles) ? FOREVER : 'no-cache');
    },
  });
}
