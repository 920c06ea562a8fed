// What a room needs of the game that it plays. A game knows nothing of tokens, claims or versions.
import type { Refusal } from '../../protocol/refusal.ts';
import type { GameMove, OptionsWish } from '../../protocol/requests.ts';
import type { GameView } from '../../protocol/view.ts';
import type { Skill } from '../../rules/players.ts';
import type { GameRecord, RecordNotes } from '../../rules/record/record.ts';
import type { Result } from '../../rules/result.ts';
import type { Workers } from '../../workers/pool.ts';

export interface Player {
  readonly name: string;
  readonly computer: Skill | null;
  /** A computer plays this person's turns until they return. */
  readonly standIn: boolean;
}

/** What a game may know of its room. A seat is a place in `players`. */
export interface Table {
  readonly players: readonly Player[];
  /** Which of the room's matches it is, from 1. */
  readonly match: number;
  /** Since when the room has waited for a move. */
  readonly waitingSince: number;
  readonly now: number;
}

/** A change that time has brought. It refuses a state that has moved on since it was worked out. */
export type DueChange<State> = (state: State, table: Table) => Result<State, Refusal>;

export interface RoomGame<Options = unknown, State = unknown> {
  readonly seatLimits: { readonly min: number; readonly max: number };
  /** Without `options`, the wish changes the defaults. */
  changeOptions(wish: OptionsWish, options?: Options): Result<Options, Refusal>;
  start(options: Options, table: Table): Result<State, Refusal>;
  play(state: State, seat: number, move: GameMove, table: Table): Result<State, Refusal>;
  /** What a seat may see, or with null a watcher. In the lobby there is no state. */
  viewFor(options: Options, state: State | null, seat: number | null, table: Table): GameView;
  /** The seats that the game is waiting for. */
  awaited(state: State): readonly number[];
  /** When it next changes without a person's move. `pauseMs` is a computer's time to think. */
  dueAt(state: State, table: Table, pauseMs: number): number | null;
  /** Works out that change, which may take a worker a while. */
  whenDue(state: State, table: Table, workers: Workers): Promise<DueChange<State>>;
  /** After a seat has moved to another browser. */
  handOver(state: State, seat: number): State;
  isOver(state: State): boolean;
  recordOf(state: State, notes: RecordNotes): GameRecord;
  /** As plain data, and back through the rules; null if they refuse it. */
  store(state: State): unknown;
  restore(stored: unknown): State | null;
}
