import type { AddressInfo } from 'node:net';
import { fastify, type FastifyInstance } from 'fastify';
import { addSecurityHeaders } from './security.ts';
import { addWebApp } from './web-app.ts';

interface ServerSettings {
  readonly host: string;
  /** 0 picks a free port. */
  readonly port: number;
  /** The folder of the built web app. */
  readonly webRoot: string;
}

interface RunningServer {
  readonly address: AddressInfo;
  /** Stops listening, and resolves once the requests under way are answered or cut off. */
  readonly close: () => Promise<void>;
}

const REQUEST_TIMEOUT_MS = 30_000;
const SHUTDOWN_GRACE_MS = 1000;

async function makeApp({ webRoot }: ServerSettings): Promise<FastifyInstance> {
  const app = fastify({ requestTimeout: REQUEST_TIMEOUT_MS });
  await addSecurityHeaders(app);
  await addWebApp(app, webRoot);
  app.get('/healthz', (_, reply) =>
    reply.header('cache-control', 'no-store').send({ status: 'ok' }),
  );
  app.setNotFoundHandler((_, reply) =>
    reply.code(404).send({ error: 'not-found', message: 'There is nothing at this address.' }),
  );
  return app;
}

export async function startServer(settings: ServerSettings): Promise<RunningServer> {
  const app = await makeApp(settings);
  await app.listen({ host: settings.host, port: settings.port });
  const close = async (): Promise<void> => {
    // Browsers open spare connections that never send a request; those would hold the server up.
    const deadline = setTimeout(() => app.server.closeAllConnections(), SHUTDOWN_GRACE_MS);
    await app.close();
    clearTimeout(deadline);
  };
  return { address: app.server.address() as AddressInfo, close };
}
