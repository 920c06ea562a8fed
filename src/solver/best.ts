// `best`: the optimum where a fixed amount of work proves it, else the best of a shortlist played out.
import type { Code } from './code.ts';
import type { Engine } from './engine.ts';
import { Lookahead } from './lookahead.ts';
import { Prover } from './prover.ts';
import type { Rated, Situation } from './situation.ts';

/** A guess with the total that it leads to: exact if `proved`, else an estimate. */
export interface Verdict extends Rated {
  readonly proved: boolean;
}

/** How hard to think. Work is in the engine's units. */
export interface Effort {
  readonly proofWork: number;
  readonly lookaheadWork: number;
  readonly shortlist: number;
}

/** With this many secrets or fewer, the proof runs to its end on any board. */
const ALWAYS_PROVED = 12;
/** With more secrets than this, a proof within the work allowed is too rare to try. */
const SELDOM_PROVED = 400;

/** The effort of an answer that a person is waiting for. */
export function effortInPlay({ board, start }: Engine, { secrets }: Situation): Effort {
  const isSmallBoard = board.pegs <= 4 && board.colours <= 6 && start.secrets.length <= 360;
  const work = board.colours ** board.pegs <= 20_000 ? 10e6 : 30e6;
  const mustProve = isSmallBoard || secrets.length <= ALWAYS_PROVED;
  const proofWork = secrets.length <= SELDOM_PROVED ? work : 0;
  return { proofWork: mustProve ? Infinity : proofWork, lookaheadWork: work, shortlist: 32 };
}

/** Each proof starts from nothing: a remembered result would let a warm solver finish more of them. */
function prove<Value>(
  engine: Engine,
  effort: Effort,
  proof: (prover: Prover) => Value,
): Value | undefined {
  if (effort.proofWork === 0) return undefined;
  return engine.within(effort.proofWork, () => proof(new Prover(engine)));
}

export function bestGuess(engine: Engine, situation: Situation, effort: Effort): Verdict {
  const optimum = prove(engine, effort, (prover) => prover.solve(situation));
  if (optimum) return { ...optimum, proved: true };
  const shortlist = new Lookahead(engine).shortlist(situation, effort.shortlist);
  return playOut(engine, situation, shortlist, effort);
}

/** The best guess among the secrets that fit, for a game's last row. */
export function bestSecret(engine: Engine, situation: Situation, effort: Effort): Verdict {
  const optimum = prove(engine, effort, (prover) => {
    let best = { guess: 0, cost: Infinity };
    for (const guess of situation.secrets) {
      const cost = prover.totalAfter(situation, guess, best.cost);
      if (cost < best.cost) best = { guess, cost };
    }
    return best;
  });
  if (optimum) return { ...optimum, proved: true };
  const shortlist = new Lookahead(engine).shortlistOfSecrets(situation, effort.shortlist);
  return playOut(engine, situation, shortlist, effort);
}

/** Plays out the shortlist from its top while the work lasts. */
function playOut(
  engine: Engine,
  situation: Situation,
  shortlist: readonly Rated[],
  effort: Effort,
): Verdict {
  const lookahead = new Lookahead(engine);
  const playedOut: Rated[] = [];
  if (effort.lookaheadWork === Infinity || lookahead.canPlayOut(situation)) {
    engine.within(effort.lookaheadWork, () => {
      for (const { guess } of shortlist) {
        playedOut.push({ guess, cost: lookahead.playedOutTotal(situation, guess) });
      }
    });
  }
  const rated = playedOut.length > 0 ? playedOut : shortlist;
  return { ...rated.reduce((best, next) => (next.cost < best.cost ? next : best)), proved: false };
}

/**
 * The total when any guess is followed by best play. An estimate is `best`'s own total plus what
 * one yardstick, held to both guesses, says this one loses: never below zero or above a wasted row.
 */
export function rateGuess(
  engine: Engine,
  situation: Situation,
  guess: Code,
  best: Verdict,
): Verdict {
  if (guess === best.guess) return best;
  const effort = effortInPlay(engine, situation);
  const proof = (prover: Prover): number => prover.totalAfter(situation, guess, Infinity);
  const exact = best.proved ? prove(engine, effort, proof) : undefined;
  if (exact !== undefined) return { guess, cost: exact, proved: true };

  const lookahead = new Lookahead(engine);
  const lossBy = (yardstick: 'playedOutTotal' | 'guessedTotal'): number =>
    lookahead[yardstick](situation, guess) - lookahead[yardstick](situation, best.guess);
  const playedOutLoss = lookahead.canPlayOut(situation)
    ? engine.within(effort.lookaheadWork, () => lossBy('playedOutTotal'))
    : undefined;
  const loss = Math.max(0, playedOutLoss ?? lossBy('guessedTotal'));
  return { guess, cost: best.cost + Math.min(loss, situation.secrets.length), proved: false };
}
