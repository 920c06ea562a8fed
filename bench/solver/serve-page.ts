import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview, type InlineConfig } from 'vite';

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

/** Builds page/ and serves it as strictly as the app is served: under a path, with a policy. */
export async function servePage(): Promise<{ url: string; close: () => Promise<void> }> {
  const outDir = await mkdtemp(join(tmpdir(), 'codebreaker-solver-'));
  const config: InlineConfig = {
    configFile: false,
    root: 'bench/solver/page',
    logLevel: 'warn',
    worker: { format: 'es' },
    build: { outDir, emptyOutDir: true },
    preview: { host: '127.0.0.1', port: 0, headers: { 'Content-Security-Policy': POLICY } },
  };
  await build({ ...config, base: './' });
  const server = await preview({ ...config, base: '/under/a/path/' });
  return {
    url: server.resolvedUrls?.local[0] ?? '',
    async close() {
      await server.close();
      await rm(outDir, { recursive: true });
    },
  };
}
