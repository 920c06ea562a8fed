import type { TableBoardId } from '../rules/board.ts';
import type { TableRecord } from '../rules/record/record.ts';
import type { HouseRules } from '../rules/table/match.ts';
import type { MatchView } from '../rules/table/view.ts';
import type { ComputerSkill } from './requests.ts';

export interface RoomOptions {
  readonly board: TableBoardId;
  readonly length: number;
  readonly house: HouseRules;
}

export interface SeatView {
  /** Names the player in moves, wherever they sit. */
  readonly key: number;
  readonly name: string;
  readonly computer: ComputerSkill | null;
  readonly connected: boolean;
  readonly left: boolean;
  /** A computer plays this person's turns until they return. */
  readonly standIn: boolean;
}

/** Someone in another browser asks for a seat. */
export interface ClaimView {
  readonly key: number;
  readonly player: number;
  /** The reader is the one who asks. */
  readonly yours: boolean;
}

export interface RowPlace {
  readonly round: number;
  readonly row: number;
}

/** What one reader may see of a room. It holds no time of day, so equal rooms give equal bytes. */
export interface RoomView {
  /** Counts the stored changes. `connected` and `overdue` change without it. */
  readonly version: number;
  readonly seat: number | null;
  /** In the lobby it has no rounds and no turn. */
  readonly match: MatchView;
  readonly started: boolean;
  /** How many matches this room has begun. */
  readonly matches: number;
  readonly host: number | null;
  readonly seats: readonly SeatView[];
  readonly options: RoomOptions;
  /** The player on turn, or in the lobby the host, has kept the others waiting for too long. */
  readonly overdue: boolean;
  readonly claims: readonly ClaimView[];
  readonly standInRows: readonly RowPlace[];
  /** The latest finished match. It outlasts a rematch, for a player who was offline at its end. */
  readonly result: { readonly record: TableRecord; readonly seat: number | null } | null;
}

/** Where other devices can reach the server. */
export interface ServerInfo {
  readonly rooms: true;
  readonly publicUrl: string | null;
  /** The home-network address, told only to a page on the server's own computer. */
  readonly networkUrl: string | null;
  readonly loopbackOnly: boolean;
}
