import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { FastifyInstance } from 'fastify';
import { isLoopback } from '../../protocol/reach.ts';
import type { ServerInfo } from '../../protocol/view.ts';
import { addressesOf } from '../addresses.ts';
import type { RoomService } from '../service.ts';
import type { ServerSettings } from '../settings.ts';
import type { Limits } from './limits.ts';
import { addRoomRoutes } from './rooms.ts';
import { addSocketRoute } from './sockets.ts';

/** Everything under /api. */
export function addApi(
  app: FastifyInstance,
  service: RoomService,
  limits: Limits,
  settings: ServerSettings,
): void {
  app.removeContentTypeParser('text/plain');
  app.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    await limits.countRequest(request);
  });

  // Asked each time: a laptop changes network while its server runs.
  app.get('/server', (request): ServerInfo => {
    const address = app.server.address() as AddressInfo;
    const { networkUrls, loopbackOnly } = addressesOf(address, networkInterfaces());
    const networkUrl = isLoopback(request.ip) ? (networkUrls[0] ?? null) : null;
    return { rooms: true, publicUrl: settings.publicUrl ?? null, networkUrl, loopbackOnly };
  });

  addRoomRoutes(app, service, limits);
  addSocketRoute(app, service, limits, settings);
}
