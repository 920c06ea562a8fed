import { bestGuess, effortInPlay, type Verdict } from './best.ts';
import { type Book, lookUp } from './book.ts';
import type { Code } from './code.ts';
import { Prover } from './prover.ts';
import type { Searcher } from './searcher.ts';
import type { Situation } from './secret-space.ts';
import type { Method } from './types.ts';

/** Chooses guesses on one board, by any method. */
export class Strategist {
  readonly searcher: Searcher;
  readonly prover: Prover;
  private readonly book: Book | undefined;
  /** The start is asked about often, and so is what a row that told nothing has left. */
  private readonly verdicts = new WeakMap<Situation, Verdict>();

  constructor(searcher: Searcher, book?: Book) {
    this.searcher = searcher;
    this.prover = new Prover(searcher);
    this.book = book;
  }

  best(situation: Situation): Verdict {
    const { searcher, book } = this;
    const verdict =
      this.verdicts.get(situation) ??
      (book && lookUp(book, searcher.board, situation)) ??
      bestGuess(searcher, situation, effortInPlay(searcher, situation));
    this.verdicts.set(situation, verdict);
    return verdict;
  }

  /** Best play's mean number of rows from the start. */
  par(): number {
    const { start } = this.searcher.space;
    return this.best(start).cost / start.secrets.length;
  }

  choose(situation: Situation, method: Method): Code {
    // With one or two secrets left, every method plays the lowest.
    if (method === 'first-candidate' || situation.secrets.length <= 2) {
      return situation.secrets[0] ?? 0;
    }
    if (method === 'best') return this.best(situation).guess;
    if (method === 'optimal') return this.prover.solve(situation).guess;
    return this.searcher.lowestCheapest(situation, this.searcher.measure(method));
  }
}
