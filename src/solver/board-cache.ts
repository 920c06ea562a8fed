import { type BoardSize, isSameCode } from '../rules/board.ts';
import type { ScoredRow } from '../rules/clue.ts';
import { ok } from '../rules/result.ts';
import { loadBook } from './book.ts';
import { checkRows, checkSolvable } from './checks.ts';
import { Searcher } from './searcher.ts';
import { SecretSpace } from './secret-space.ts';
import { Strategist } from './strategist.ts';
import type { Answer } from './types.ts';

interface Entry {
  readonly space: SecretSpace;
  /** By whether guesses may have empty slots. */
  readonly strategists: Map<boolean, Strategist>;
}

/**
 * Setting up a large board takes time and memory, so whoever asks many questions, such as a worker
 * thread, owns one of these. It keeps the latest board, and only that. It changes no answer.
 */
export class BoardCache {
  private latest: Entry | undefined;

  /** The space of a board, once the board and some rows of it have passed their checks. */
  spaceFor(game: { board: BoardSize; rows: readonly ScoredRow[] }): Answer<SecretSpace> {
    const board = checkSolvable(game.board);
    if (!board.ok) return board;
    const rows = checkRows(board.value, game.rows);
    return rows.ok ? ok(this.entryFor(board.value).space) : rows;
  }

  async strategist(board: BoardSize, blanks = false): Promise<Strategist> {
    const book = await loadBook(board);
    const { space, strategists } = this.entryFor(board);
    const strategist = strategists.get(blanks) ?? new Strategist(new Searcher(space, blanks), book);
    strategists.set(blanks, strategist);
    return strategist;
  }

  private entryFor(board: BoardSize): Entry {
    if (!this.latest || !isSameCode(this.latest.space.board, board)) {
      this.latest = { space: new SecretSpace(board), strategists: new Map() };
    }
    return this.latest;
  }
}
