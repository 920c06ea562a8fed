// A room as it is stored. Its game is kept as a record, and replayed through the rules on reading.
import { type GameName, gameOf, type KeptResult, type Room } from '../rooms/room.ts';
import { StoreProblem } from './problems.ts';

/** By game. Raise one past them all when its stored shape changes, and upgrade the older shape. */
const FORMATS: Readonly<Record<GameName, number>> = { table: 2, race: 3 };
const NEWEST_FORMAT = Math.max(...Object.values(FORMATS));

interface StoredRoom extends Room {
  readonly format: number;
}

/** JSON escapes NUL and lone surrogates, which neither database would store as they are. */
export function roomText(room: Room): string {
  const play = room.play && { ...room.play, state: gameOf(room).store(room.play.state) };
  return JSON.stringify({ format: FORMATS[room.game], ...room, play } satisfies StoredRoom);
}

function parse(text: string): StoredRoom {
  try {
    return JSON.parse(text) as StoredRoom;
  } catch {
    // The parser's own message quotes the text, which may hold a secret.
    throw new StoreProblem('damaged');
  }
}

/** Format 1 knew the table game only, kept one result, and nothing of former tokens or votes. */
function upgrade(stored: StoredRoom & { readonly result?: KeptResult | null }): StoredRoom {
  if (stored.format !== 1) return stored;
  const { result, play, ...room } = stored;
  const { startedAt = 0, ...state } = play ?? {};
  const isUnderWay = play !== null && Date.parse(result?.record.startedAt ?? '') !== startedAt;
  const match = room.matches - Number(isUnderWay);
  return {
    ...room,
    format: 2,
    game: 'table',
    seats: room.seats.map((seat) => ({ ...seat, listens: false })),
    claims: room.claims.map((claim) => ({ ...claim, askedAt: room.waitingSince })),
    formerTokens: [],
    handovers: [],
    results: result ? [{ ...result, match, unseenBy: result.keys }] : [],
    play: play && { startedAt, endVote: null, state: { ...state, standInSecrets: [] } },
  };
}

export function readRoomText(text: string): Room {
  const { format, play, ...room } = upgrade(parse(text));
  if (format !== FORMATS[room.game])
    throw new StoreProblem(format > NEWEST_FORMAT ? 'newer' : 'damaged');
  if (!play) return { ...room, play };
  const state = gameOf(room).restore(play.state);
  if (state === null) throw new StoreProblem('damaged');
  return { ...room, play: { ...play, state } };
}
