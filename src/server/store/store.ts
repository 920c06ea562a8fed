// The queries on rooms, the same for SQLite and PostgreSQL.
import { computerOnTurn, type Room } from '../rooms/room.ts';
import type { Peers } from './peers.ts';
import { StoreUnavailable } from './problems.ts';
import { readRoomText, roomText } from './room-text.ts';
import type { Database, RoomRow } from './schema.ts';

export type Work<Value> = (database: Database) => Promise<Value>;

export interface Connection {
  readonly database: Database;
  /** Runs one statement, and resolves only once it is on disk. */
  readonly commit: <Value>(work: Work<Value>) => Promise<Value>;
  /** The other processes on this database, where there can be any. */
  readonly peers: Peers | null;
}

/** Long jobs go a page at a time, so that moves get their turn in between. */
const PAGE = 200;

function rowOf(room: Room, now: number): Omit<RoomRow, 'code' | 'opener'> {
  const computer_since = computerOnTurn(room) ? room.waitingSince : null;
  return { version: room.version, active_at: now, computer_since, state: roomText(room) };
}

/** One unreadable room must not hold up the others. It fails by itself when it is asked for. */
export function readableRooms(rows: readonly Pick<RoomRow, 'state'>[]): Room[] {
  return rows.flatMap(({ state }) => {
    try {
      return [readRoomText(state)];
    } catch {
      return [];
    }
  });
}

function unavailable(cause: unknown): never {
  throw new StoreUnavailable(cause);
}

export class Store {
  readonly peers: Peers | null;
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
    this.peers = connection.peers;
  }

  #query<Value>(work: Work<Value>): Promise<Value> {
    return work(this.#connection.database).catch(unavailable);
  }

  #commit<Value>(work: Work<Value>): Promise<Value> {
    return this.#connection.commit(work).catch(unavailable);
  }

  async #find(column: 'code' | 'opener', value: string): Promise<Room | undefined> {
    const row = await this.#query((database) =>
      database.selectFrom('rooms').select('state').where(column, '=', value).executeTakeFirst(),
    );
    return row && readRoomText(row.state);
  }

  read(code: string): Promise<Room | undefined> {
    return this.#find('code', code);
  }

  openedBy(opener: string): Promise<Room | undefined> {
    return this.#find('opener', opener);
  }

  /** False if the code or the opener is taken. */
  async insert(room: Room, opener: string, now: number): Promise<boolean> {
    return (await this.addRows([{ code: room.code, opener, ...rowOf(room, now) }])) === 1;
  }

  /** Adds those rooms that are not there yet, and says how many. */
  async addRows(rows: readonly RoomRow[]): Promise<number> {
    const result = await this.#commit((database) =>
      database
        .insertInto('rooms')
        .values(rows)
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow(),
    );
    return Number(result.numInsertedOrUpdatedRows);
  }

  /** Stores a room over the version before it. False if that is no longer the stored one. */
  async replace(room: Room, now: number): Promise<boolean> {
    const result = await this.#commit((database) =>
      database
        .updateTable('rooms')
        .set(rowOf(room, now))
        .where('code', '=', room.code)
        .where('version', '=', room.version - 1)
        .executeTakeFirstOrThrow(),
    );
    return result.numUpdatedRows === 1n;
  }

  /** The rooms that have waited longest for a computer player, since `time` or before. */
  async awaitingComputer(time: number): Promise<Room[]> {
    const rows = await this.#query((database) =>
      database
        .selectFrom('rooms')
        .select('state')
        .where('computer_since', '<=', time)
        .orderBy('computer_since')
        .limit(PAGE)
        .execute(),
    );
    return readableRooms(rows);
  }

  /** Deletes a page of the rooms last changed before `time`, and gives their codes. */
  async expire(time: number): Promise<string[]> {
    const rows = await this.#commit((database) => {
      const idle = database.selectFrom('rooms').select('code').where('active_at', '<', time);
      return (
        database
          .deleteFrom('rooms')
          .where('code', 'in', idle.limit(PAGE))
          // PostgreSQL checks this again on a row that a move changed in the meantime.
          .where('active_at', '<', time)
          .returning('code')
          .execute()
      );
    });
    return rows.map(({ code }) => code);
  }

  /** The page of rows that follows a code. */
  rowsAfter(code: string): Promise<RoomRow[]> {
    return this.#query((database) =>
      database
        .selectFrom('rooms')
        .selectAll()
        .where('code', '>', code)
        .orderBy('code')
        .limit(PAGE)
        .execute(),
    );
  }

  async check(): Promise<void> {
    await this.#query((database) => database.selectFrom('rooms').select('code').limit(1).execute());
  }

  async close(): Promise<void> {
    await this.peers?.close();
    await this.#connection.database.destroy();
  }
}
