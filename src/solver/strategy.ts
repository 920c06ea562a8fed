// A method played against every secret, in pieces that threads can share: first the opening, then
// each branch that it leaves.
import type { BoardSize } from '../rules/board.ts';
import type { Clue, ScoredRow } from '../rules/clue.ts';
import type { Row } from '../rules/row.ts';
import { clueKey, decodeClue, decodeRow } from './code.ts';
import type { Situation } from './situation.ts';
import { loadStrategist } from './strategist.ts';
import { addToTally, type Tally } from './summary.ts';
import type { Method, StrategyTree } from './types.ts';

export interface StrategySetup {
  readonly board: BoardSize;
  readonly method: Method;
  readonly blanks: boolean;
  /** Whether to keep the tree, which is far larger than the tally. */
  readonly tree: boolean;
}

export interface OpeningBranch extends Clue {
  readonly count: number;
  /** The least total that the branch could have. */
  readonly atLeast: number;
}

export interface Opening {
  readonly guess: Row;
  readonly couldWin: boolean;
  readonly branches: readonly OpeningBranch[];
}

export interface BranchSetup extends StrategySetup {
  readonly row: ScoredRow;
  /** `optimal` gives up on a branch once it is proved to need this total or more. */
  readonly limit: number;
}

export interface PlayedBranch {
  /** Without the opening row. */
  readonly total: number;
  /** With the opening row. */
  readonly tally: Tally;
  readonly tree?: StrategyTree;
}

/** Progress is reported once for this many secrets. */
const REPORT_EVERY = 256;

/** The method's first guess; for `optimal`, every first guess that must be tried. */
export async function listOpenings({ board, method, blanks }: StrategySetup): Promise<Opening[]> {
  const strategist = await loadStrategist(board, blanks);
  const { engine, prover } = strategist;
  const { start } = engine;
  const isProof = method === 'optimal';
  const guesses = isProof ? prover.openings(start) : [strategist.choose(start, method)];
  return guesses.map((guess) => ({
    guess: decodeRow(board, guess),
    couldWin: start.secrets.includes(guess),
    branches: engine.branches(start, guess).map((branch) => ({
      ...decodeClue(branch.clue),
      count: branch.secrets.length,
      atLeast: isProof ? prover.lowerBound(branch) : branch.secrets.length,
    })),
  }));
}

/** Plays every secret that fits one opening row. It reports how many more it has found. */
export async function playBranch(
  setup: BranchSetup,
  report: (secrets: number) => void,
): Promise<PlayedBranch> {
  const strategist = await loadStrategist(setup.board, setup.blanks);
  const { engine, prover } = strategist;
  const start = engine.after([setup.row]);
  const tally: Tally = [];
  if (setup.method === 'optimal') {
    const atLeast = prover.leastTotal(start, setup.limit);
    if (atLeast >= setup.limit) return { total: atLeast, tally };
  }
  let total = 0;
  let found = 0;

  function play(situation: Situation): StrategyTree | undefined {
    const guess = strategist.choose(situation, setup.method);
    const next: Record<string, StrategyTree> = {};
    total += situation.secrets.length;
    for (const part of engine.split(situation, guess).sort((a, b) => a.clue - b.clue)) {
      if (part.secrets[0] === guess) {
        addToTally(tally, part.played.length, 1);
        if (++found % REPORT_EVERY === 0) report(REPORT_EVERY);
      } else {
        const subtree = play(part);
        if (subtree) next[clueKey(decodeClue(part.clue))] = subtree;
      }
    }
    return setup.tree ? { guess: decodeRow(setup.board, guess), next } : undefined;
  }

  const tree = play(start);
  return { total, tally, tree };
}
