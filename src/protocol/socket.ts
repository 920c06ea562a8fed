export const SUBPROTOCOL = 'codebreaker';
/** A browser cannot add a header to a WebSocket, so the token is a second subprotocol. */
export const TOKEN_PREFIX = 'token.';

/** A page cannot see the socket's own pings, so it checks the line with these. */
export const PING = '{"type":"ping"}';
export const PONG = '{"type":"pong"}';

/** All that players can say to one another. */
export const REACTIONS = ['clap', 'wow', 'think', 'laugh', 'oops', 'hurry'] as const;

export interface Reaction {
  /** The key of the seat that sent it. */
  readonly player: number;
  readonly reaction: (typeof REACTIONS)[number];
}

/** What a socket opened with `?events=1` is sent besides whole views. A patch is RFC 6902. */
export type RoomEvent =
  | { readonly type: 'patch'; readonly patch: readonly object[] }
  | ({ readonly type: 'reaction' } & Reaction);

/** Why the server closed a socket. */
export const CLOSE = {
  stopping: 1001,
  misuse: 1008,
  wrongToken: 4401,
  noRoom: 4404,
  replaced: 4409,
} as const;
