import type { FastifyInstance } from 'fastify';
import type { Refusal } from '../../protocol/refusal.ts';
import { CLAIM, CREATE, JOIN, MOVE, readRequest } from '../../protocol/requests.ts';
import { randomId } from '../../system/secure-random.ts';
import { applyMove } from '../rooms/moves.ts';
import type { Room } from '../rooms/room.ts';
import { claimSeat, joinRoom } from '../rooms/seating.ts';
import { digest, issuedToken, seatWith } from '../rooms/tokens.ts';
import { roomView } from '../rooms/view.ts';
import type { RoomService } from '../service.ts';
import { admit } from './admission.ts';
import { orRefuse, Refused } from './errors.ts';
import type { Limits } from './limits.ts';

/** A room was opened with this id, and its opener has since lost the seat. */
const SEAT_GONE: Refusal = { code: 'no-player' };

export function addRoomRoutes(app: FastifyInstance, service: RoomService, limits: Limits): void {
  const { store, registry, momentOf } = service;

  function tokenOf(room: Room, id: string): string {
    const token = issuedToken(room, id);
    if (token === undefined) throw new Refused(SEAT_GONE);
    if (seatWith(room, digest(token))) limits.trust(digest(token));
    return token;
  }

  app.post('/rooms', async (request, reply) => {
    const { id = randomId(), ...wish } = orRefuse(readRequest(CREATE, request.body));
    await limits.countNewRoom(request);
    const room = orRefuse(await registry.open({ ...wish, id }));
    return reply.code(201).send({ room: room.code, token: tokenOf(room, id) });
  });

  app.get('/rooms/:room', async (request) => {
    const { room, tokenHash } = await admit(request, store, limits);
    return roomView(room, tokenHash, await momentOf(room.code));
  });

  app.post('/rooms/:room/seats', async (request, reply) => {
    const { room } = await admit(request, store, limits);
    const { name, id = randomId() } = orRefuse(readRequest(JOIN, request.body));
    const { now } = await momentOf(room.code);
    const joined = await registry.change(room, (latest) => joinRoom(latest, name, id, now));
    return reply.code(201).send({ token: tokenOf(orRefuse(joined), id) });
  });

  app.post('/rooms/:room/claims', async (request, reply) => {
    const { room } = await admit(request, store, limits);
    const { player, id = randomId() } = orRefuse(readRequest(CLAIM, request.body));
    const claimed = await registry.change(room, (latest) => claimSeat(latest, player, id));
    return reply.code(201).send({ token: tokenOf(orRefuse(claimed), id) });
  });

  app.post('/rooms/:room/moves', async (request) => {
    const { room, tokenHash } = await admit(request, store, limits);
    if (tokenHash === null) throw new Refused({ code: 'no-token' });
    const move = orRefuse(readRequest(MOVE, request.body));
    const moment = await momentOf(room.code);
    const moved = await registry.change(room, (latest) =>
      applyMove(latest, tokenHash, move, moment),
    );
    return roomView(orRefuse(moved), tokenHash, moment);
  });
}
