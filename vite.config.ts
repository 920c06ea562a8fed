import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { pageMessages } from './scripts/page-messages.ts';
import { precompress } from './scripts/precompress.ts';
import { startMessages } from './scripts/start-messages.ts';
import manifest from './package.json' with { type: 'json' };

/** The list of licences covers code only, and the font's licence must travel with it too. */
function fontLicence(): Plugin {
  return {
    name: 'font-licence',
    generateBundle() {
      const source = readFileSync('node_modules/@fontsource-variable/inter/LICENSE');
      this.emitFile({ type: 'asset', fileName: 'licence-inter.txt', source });
    },
  };
}

/** Lists the hashed files, for a page that has no service worker to fetch them. */
function partsList(): Plugin {
  return {
    name: 'parts-list',
    enforce: 'post',
    generateBundle(_, bundle) {
      const parts = Object.keys(bundle).filter((name) => name.startsWith('assets/'));
      this.emitFile({ type: 'asset', fileName: 'parts.json', source: JSON.stringify(parts) });
    },
  };
}

export default defineConfig({
  root: 'src/web',
  // Relative addresses, so that the build works under any path of a static host.
  base: './',
  logLevel: 'warn',
  define: { APP_VERSION: JSON.stringify(manifest.version) },
  // With `npm start` running beside it, `npm run dev` has online rooms too.
  server: { proxy: { '/api/': { target: 'http://127.0.0.1:2633', ws: true } } },
  worker: { format: 'es' },
  build: {
    // The oldest browsers that start-check.ts lets in.
    target: ['safari15.4', 'ios15.4', 'chrome105', 'firefox125'],
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: 'licences.txt' },
  },
  plugins: [
    startMessages(),
    pageMessages(),
    fontLicence(),
    partsList(),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'platform/service-worker',
      filename: 'sw.ts',
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: {
        rollupFormat: 'iife',
        globPatterns: ['**/*.{html,js,css,woff2,svg,png,wasm,json}'],
      },
      manifest: {
        name: 'Code Breaker',
        short_name: 'Code Breaker',
        description: manifest.description,
        display: 'standalone',
        background_color: '#f5f1e8',
        theme_color: '#f5f1e8',
        categories: ['games'],
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
    precompress(),
  ],
});
