// Where a guess ends and its clue begins. Simply taking the first pegs would turn many a short or
// long guess into a different row, so the way the line is spaced has its say first.
import { isOffBoard, type TypedPeg } from './pegs.ts';
import { GAP, type Token } from './tokens.ts';

function countWhile(pegs: readonly TypedPeg[], from: number, holds: Test): number {
  const stop = pegs.findIndex((peg, index) => index >= from && !holds(peg));
  return stop < 0 ? pegs.length : stop;
}

type Test = (peg: TypedPeg) => boolean;

/** Digits are evenly spaced, and the same digits may go on as the clue: "1 1 2 3 2 1". */
function digitsInGuess(pegs: readonly TypedPeg[], tokens: readonly Token[], size: number): number {
  const spacing = pegs[1]?.gap;
  const even = countWhile(pegs, 1, ({ gap }) => gap === spacing);
  if (even < size || spacing === GAP.none) return even;
  const last = pegs[size - 1];
  // The last digit belongs to what it touches: "1 1 2 2B1W".
  if (last && (pegs[size]?.gap ?? tokens[last.end]?.gap) === GAP.none) return size - 1;
  return pegs[even]?.gap === GAP.firm ? even : size;
}

/** Colours may be spaced loosely, and some can also be the marks of a clue: B, O, ⚫. */
function coloursInGuess(pegs: readonly TypedPeg[], size: number): number {
  const spacing = pegs[1]?.gap;
  const widest = spacing === GAP.none || spacing === GAP.firm ? spacing : GAP.comma;
  const together = countWhile(pegs, 1, ({ gap }) => gap <= widest);
  if (together <= size) return together;
  const styles = new Set(['empty', ...pegs.slice(0, size).map(({ style }) => style)]);
  const goesOn: Test = (peg) =>
    peg.gap === spacing &&
    styles.has(peg.style) &&
    (!isOffBoard(peg) || peg.end === pegs[size - 1]?.end);
  return countWhile(pegs, size, goesOn);
}

/** The leading pegs that were meant as the guess, however many the board's `size` asks for. */
export function guessAmong(
  pegs: readonly TypedPeg[],
  tokens: readonly Token[],
  size: number,
): TypedPeg[] {
  const inDigits = pegs.find(({ style }) => style !== 'empty')?.style === 'digit';
  const sameKind: Test = ({ style }) => style === 'empty' || (style === 'digit') === inDigits;
  const run = pegs.slice(0, countWhile(pegs, 0, sameKind));
  return run.slice(0, inDigits ? digitsInGuess(run, tokens, size) : coloursInGuess(run, size));
}
