import type { BoardSize } from '../../rules/board.ts';
import { type Code, codeOfPegs, coloursIn } from '../code.ts';

/** The guesses in a block: as many as a vector has bytes. */
export const LANES = 16;

/** Every arrangement of one handful of pegs. */
export interface Family {
  /** Its lowest row. */
  readonly code: Code;
  /** A bit for each of its colours. */
  readonly colours: number;
  readonly firstBlock: number;
  readonly size: number;
}

export interface GuessList {
  /** By their lowest rows. */
  readonly families: readonly Family[];
  /** Family after family, each lowest row first and padded to whole blocks. */
  readonly guesses: Int32Array;
}

/** Every guess made from the first `choices` colours that the board allows. */
export function listGuesses(board: BoardSize, choices: number): GuessList {
  const families: Family[] = [];
  const guesses: Code[] = [];
  for (const handful of handfuls(board.pegs, 0, choices)) {
    const start = guesses.length;
    const counts = Array.from({ length: choices }, (_, colour) => {
      return handful.filter((peg) => peg === colour).length;
    });
    if (board.distinct && counts.some((count, colour) => count > 1 && colour < board.colours))
      continue;
    arrange(counts, 0, board.pegs, guesses);
    const code = codeOfPegs(handful);
    const size = guesses.length - start;
    families.push({ code, colours: coloursIn(board, code), firstBlock: start / LANES, size });
    while (guesses.length % LANES !== 0) guesses.push(code);
  }
  return { families, guesses: Int32Array.from(guesses) };
}

function handfuls(pegs: number, lowest: number, choices: number): number[][] {
  if (pegs === 0) return [[]];
  const colours = [...Array(choices).keys()].slice(lowest);
  return colours.flatMap((colour) =>
    handfuls(pegs - 1, colour, choices).map((rest) => [colour, ...rest]),
  );
}

function arrange(counts: number[], code: Code, slotsLeft: number, into: Code[]): void {
  for (let colour = 0; colour < counts.length; colour++) {
    const count = counts[colour];
    if (!count) continue;
    counts[colour] = count - 1;
    if (slotsLeft === 1) into.push((code << 4) | colour);
    else arrange(counts, (code << 4) | colour, slotsLeft - 1, into);
    counts[colour] = count;
  }
}

/**
 * Drops families whose every guess has a lower twin that splits the secrets alike. Colours in no
 * secret all act the same, so the lowest will do; colours never played are interchangeable, so they
 * are brought in lowest first. Both arguments hold a bit for each colour. Where a guess may not
 * repeat the lowest absent colour, the others are brought in lowest first too.
 */
export function unlikeFamilies(
  board: BoardSize,
  families: readonly Family[],
  absent: number,
  unplayed: number,
): Family[] {
  const spare = board.distinct ? 0 : absent & (absent - 1);
  const inTurn = board.distinct ? absent & ~(1 << board.colours) : 0;
  const isLowestFirst = (colours: number, alike: number): boolean => {
    const skipped = alike & ~colours;
    return skipped === 0 || (skipped & -skipped) > (alike & colours);
  };
  return families.filter(
    ({ colours }) =>
      !(colours & spare) && isLowestFirst(colours, unplayed) && isLowestFirst(colours, inTurn),
  );
}
