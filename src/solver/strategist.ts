import type { BoardSize } from '../rules/board.ts';
import { bestGuess, effortInPlay, type Verdict } from './best.ts';
import { loadBook, lookUp, type Book } from './book.ts';
import type { Code } from './code.ts';
import { Engine } from './engine.ts';
import { greedyGuess } from './greedy.ts';
import { Prover } from './prover.ts';
import type { Situation } from './situation.ts';
import type { Method } from './types.ts';

/** Chooses guesses on one board, by any method. */
export class Strategist {
  readonly engine: Engine;
  readonly prover: Prover;
  private readonly book: Book | undefined;

  constructor(engine: Engine, book?: Book) {
    this.engine = engine;
    this.prover = new Prover(engine);
    this.book = book;
  }

  best(situation: Situation): Verdict {
    const { engine, book } = this;
    const known = book && lookUp(book, engine.board, situation);
    return known ?? bestGuess(engine, situation, effortInPlay(engine, situation));
  }

  choose(situation: Situation, method: Method): Code {
    // With one or two secrets left, every method plays the lowest.
    if (method === 'first-candidate' || situation.secrets.length <= 2) {
      return situation.secrets[0] ?? 0;
    }
    if (method === 'best') return this.best(situation).guess;
    if (method === 'optimal') return this.prover.solve(situation).guess;
    return greedyGuess(this.engine, situation, this.engine.measure(method));
  }
}

let latest: { key: string; strategist: Strategist } | undefined;

/** Setting up a large board takes time and memory, so the latest one is kept, and only that. */
export async function loadStrategist(board: BoardSize, blanks = false): Promise<Strategist> {
  const book = await loadBook(board);
  const key = [board.pegs, board.colours, board.repeats, blanks].join();
  if (latest?.key !== key) {
    latest = { key, strategist: new Strategist(new Engine(board, blanks), book) };
  }
  return latest.strategist;
}
