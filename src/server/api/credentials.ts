import type { FastifyRequest } from 'fastify';
import { TOKEN_PREFIX } from '../../protocol/socket.ts';
import { digest } from '../rooms/tokens.ts';

/** The hash of the token that a request carries. A malformed header is a wrong token, not none. */
export function tokenHashOf({ headers }: FastifyRequest): string | null {
  const { authorization, 'sec-websocket-protocol': protocols = '' } = headers;
  if (authorization !== undefined) return digest(/^bearer +(\S+)$/i.exec(authorization)?.[1] ?? '');
  const offered = protocols.split(',').map((protocol) => protocol.trim());
  const token = offered.find((protocol) => protocol.startsWith(TOKEN_PREFIX));
  return token === undefined ? null : digest(token.slice(TOKEN_PREFIX.length));
}
