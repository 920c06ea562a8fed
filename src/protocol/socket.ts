export const SUBPROTOCOL = 'codebreaker';
/** A browser cannot add a header to a WebSocket, so the token is a second subprotocol. */
export const TOKEN_PREFIX = 'token.';

/** A page cannot see the socket's own pings, so it checks the line with these. */
export const PING = '{"type":"ping"}';
export const PONG = '{"type":"pong"}';

/** Why the server closed a socket. */
export const CLOSE = {
  stopping: 1001,
  misuse: 1008,
  wrongToken: 4401,
  noRoom: 4404,
  replaced: 4409,
} as const;
