// A room as it is stored. Its match is kept as a record, and replayed through the rules on reading.
import { tableRecord, type TableRecord } from '../../rules/record/record.ts';
import { replayTable } from '../../rules/record/replay.ts';
import type { KeptResult, Play, Room } from '../rooms/room.ts';
import { StoreProblem } from './problems.ts';

/** Raise it when the stored shape changes, and upgrade the older shapes in `readRoomText`. */
const ROOM_FORMAT = 2;

interface StoredRoom extends Omit<Room, 'play'> {
  readonly format: number;
  readonly play: (Omit<Play, 'match'> & { readonly match: TableRecord }) | null;
}

/** JSON escapes NUL and lone surrogates, which neither database would store as they are. */
export function roomText(room: Room): string {
  const play = room.play && { ...room.play, match: tableRecord(room.play.match) };
  return JSON.stringify({ format: ROOM_FORMAT, ...room, play } satisfies StoredRoom);
}

function parse(text: string): StoredRoom {
  try {
    return JSON.parse(text) as StoredRoom;
  } catch {
    // The parser's own message quotes the text, which may hold a secret.
    throw new StoreProblem('damaged');
  }
}

/** Format 1 kept one result, and nothing of former tokens, votes or the age of a claim. */
function upgrade(stored: StoredRoom & { readonly result?: KeptResult | null }): StoredRoom {
  if (stored.format !== 1) return stored;
  const { result, play, ...room } = stored;
  const isUnderWay = play !== null && Date.parse(result?.record.startedAt ?? '') !== play.startedAt;
  const match = room.matches - Number(isUnderWay);
  return {
    ...room,
    format: 2,
    seats: room.seats.map((seat) => ({ ...seat, listens: false })),
    claims: room.claims.map((claim) => ({ ...claim, askedAt: room.waitingSince })),
    formerTokens: [],
    handovers: [],
    results: result ? [{ ...result, match, unseenBy: result.keys }] : [],
    play: play && { ...play, standInSecrets: [], endVote: null },
  };
}

export function readRoomText(text: string): Room {
  const { format, play, ...room } = upgrade(parse(text));
  if (format !== ROOM_FORMAT) throw new StoreProblem(format > ROOM_FORMAT ? 'newer' : 'damaged');
  if (!play) return { ...room, play };
  const match = replayTable(play.match);
  if (!match.ok) throw new StoreProblem('damaged');
  return { ...room, play: { ...play, match: match.value } };
}
