import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import type { Voice } from '../language/voice.ts';
import { addressesOf, type Addresses } from '../server/addresses.ts';
import { drawQrCode } from './drawing/qr-code.ts';
import type { Context } from './frame/context.ts';
import { BadInput, systemCode } from './frame/failure.ts';
import { addExamples } from './frame/help.ts';
import { readNumberOption } from './frame/options.ts';

/** CODE on a phone's keypad. On a popular port our service worker would outlive us in other apps. */
const DEFAULT_PORT = 2633;
const DEFAULT_HOST = '127.0.0.1';

/** The command is built into dist/node, and the app into dist/web. */
const WEB_ROOT = fileURLToPath(new URL('../web', import.meta.url));

interface ServeOptions {
  readonly port: string;
  readonly host: string;
}

export function serveCommand(context: Context): Command {
  const { t } = context.voice;
  const command = new Command('serve')
    .description(t('cli:serve.about'))
    .option('--port <n>', t('cli:serve.port', { port: DEFAULT_PORT }), String(DEFAULT_PORT))
    .option('--host <address>', t('cli:serve.host', { host: DEFAULT_HOST }), DEFAULT_HOST)
    .action((options: ServeOptions) => serve(context, options));
  return addExamples(command, context, ['', '--host 0.0.0.0 --port 8080']);
}

async function serve(context: Context, options: ServeOptions): Promise<void> {
  const { voice } = context;
  const port = readNumberOption(voice, '--port', options.port, { min: 0, max: 65_535 });
  const host = options.host.trim().replace(/^\[(.*)\]$/, '$1');
  // Node would take an empty host, as from an unset variable, to mean every network.
  if (host === '') throw new BadInput(voice.t('cli:usage.missingValue', { word: '--host' }));
  if (!existsSync(join(WEB_ROOT, 'index.html'))) throw new BadInput(voice.t('cli:serve.notBuilt'));

  const { startServer } = await import('../server/server.ts');
  const server = await startServer({ host, port, webRoot: WEB_ROOT }).catch((error: unknown) => {
    throw explainListenError(voice, error, host, port);
  });
  const stopped = untilStopSignal();
  const addresses = addressesOf(server.address, networkInterfaces());
  if (context.json) context.printJson(addresses);
  else announce(context, addresses);
  await stopped;
  await server.close();
}

function explainListenError({ t }: Voice, error: unknown, host: string, port: number): unknown {
  const code = systemCode(error);
  if (code === undefined) return error;
  if (code === 'EADDRINUSE') return new BadInput(t('cli:serve.portTaken', { port }));
  if (code === 'EACCES') return new BadInput(t('cli:serve.portForbidden', { port }));
  return new BadInput(t('cli:serve.badHost', { host, code }));
}

/** A second signal finds no listener, and so ends the process at once. */
function untilStopSignal(): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      process.off('SIGINT', stop).off('SIGTERM', stop);
      resolve();
    };
    process.on('SIGINT', stop).on('SIGTERM', stop);
  });
}

function announce({ voice: { t }, out }: Context, addresses: Addresses): void {
  const link = (url: string): string => out.paint.bold(out.paint.cyan(url));
  const [likeliest] = addresses.networkUrls;
  const phones = likeliest
    ? [
        t('cli:serve.network'),
        ...addresses.networkUrls.map((url) => `  ${link(url)}`),
        '',
        ...drawQrCode(out.paint, likeliest).map((line) => `  ${line}`),
      ]
    : [t(addresses.loopbackOnly ? 'cli:serve.loopback' : 'cli:serve.noNetwork')];
  out.print(
    t('cli:serve.ready', { url: link(addresses.url) }),
    '',
    ...phones,
    '',
    out.paint.dim(t('cli:serve.stop')),
  );
}
