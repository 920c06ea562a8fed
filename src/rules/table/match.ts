import { isTableBoardId, makeBoard, type Board, type TableBoardId } from '../board.ts';
import type { ScoredRow } from '../clue.ts';
import { ok, refuse, type Result } from '../result.ts';
import type { Row } from '../row.ts';
import { checkName, checkStoredNames } from './names.ts';

export const PLAYER_LIMITS = { min: 2, max: 5 } as const;
export const LENGTH_LIMITS = { min: 2, max: 20 } as const;

export interface HouseRules {
  /** Two players: fewer rows win a drawn match. More: the maker gets 1 for each wrong row. */
  readonly rowsCount: boolean;
  /** A row already on the board cannot be played again in that round. */
  readonly noReplays: boolean;
}

export interface MatchSetup {
  readonly board: TableBoardId;
  /** Names in seat order. Seat 0 makes first. */
  readonly players: readonly string[];
  /** The agreed number of rounds, 2 by default. It only applies to two players. */
  readonly length?: number | undefined;
  readonly house?: Partial<HouseRules> | undefined;
}

export interface TableRow extends ScoredRow {
  readonly seat: number;
  readonly points: number;
}

/** What everyone at the table can see of a round. */
export interface PublicRound {
  readonly maker: number;
  readonly solvedBy: number | null;
  readonly rows: readonly TableRow[];
}

export interface Round extends PublicRound {
  readonly secret: Row;
}

/** What everyone at the table can see of a match. Turns and scores follow from this alone. */
export interface PublicMatch {
  readonly board: Board;
  readonly players: readonly string[];
  /** The number of rounds in the whole match. */
  readonly length: number;
  readonly house: HouseRules;
  /** The rounds whose secret has been set. */
  readonly rounds: readonly PublicRound[];
}

export interface Match extends PublicMatch {
  readonly mode: 'table';
  readonly rounds: readonly Round[];
}

type AnySetup = Omit<MatchSetup, 'board'> & { readonly board: TableBoardId | Board };

export function startMatch(setup: AnySetup): Result<Match> {
  const match = startStoredMatch(setup);
  if (!match.ok) return match;
  const { players } = match.value;
  const names = players.map((name, seat) => checkName(name, players.slice(0, seat)));
  return names.find((name) => !name.ok) ?? match;
}

/** Starts a match among players who are already in a record or a room, whatever their names. */
export function startStoredMatch(setup: AnySetup): Result<Match> {
  const board = makeBoard(setup.board);
  if (!board.ok || !isTableBoardId(board.value.id)) return refuse({ code: 'not-a-table-board' });
  const found = setup.players.length;
  if (found < PLAYER_LIMITS.min || found > PLAYER_LIMITS.max) {
    return refuse({ code: 'player-count', ...PLAYER_LIMITS, found });
  }
  const names = checkStoredNames(setup.players);
  if (!names.ok) return names;
  const length = found === 2 ? (setup.length ?? LENGTH_LIMITS.min) : found;
  if (found === 2 && !isAgreeableLength(length)) {
    return refuse({ code: 'match-length', ...LENGTH_LIMITS });
  }
  const { rowsCount = false, noReplays = false } = setup.house ?? {};
  return ok({
    mode: 'table',
    board: board.value,
    players: names.value,
    length,
    house: { rowsCount, noReplays },
    rounds: [],
  });
}

export function isAgreeableLength(length: number): boolean {
  return length % 2 === 0 && length >= LENGTH_LIMITS.min && length <= LENGTH_LIMITS.max;
}

export function setupOf({ board, players, length, house }: PublicMatch): MatchSetup {
  return {
    board: board.id === 'table-advanced' ? board.id : 'table',
    players,
    ...(players.length === 2 && { length }),
    ...((house.rowsCount || house.noReplays) && { house }),
  };
}
