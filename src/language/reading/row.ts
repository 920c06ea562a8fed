import type { ScoredRow } from '../../rules/clue.ts';
import { ok, refuse } from '../../rules/result.ts';
import { rowOf, type Row, type Slot } from '../../rules/row.ts';
import { guessAmong } from './boundary.ts';
import { isClue } from './clue.ts';
import { readLine, withoutNumber } from './line.ts';
import type { Notation, Reading } from './notation.ts';
import { leadingPegs, type TypedPeg } from './pegs.ts';
import { GAP, type Token } from './tokens.ts';
import { readAnyClue } from './written-clue.ts';

function guessOf(pegs: readonly TypedPeg[], { pegs: expected }: Notation): Reading<Row> {
  if (pegs.length !== expected) {
    return refuse({ code: 'guess-length', expected, found: pegs.length });
  }
  const slots: Slot[] = [];
  for (const { slot } of pegs) {
    if (!slot.ok) return slot;
    slots.push(slot.value);
  }
  return ok(rowOf(slots));
}

function after(pegs: readonly TypedPeg[], tokens: readonly Token[]): Token[] {
  return tokens.slice(pegs.at(-1)?.end ?? 0);
}

/** A row of pegs by itself. It may have empty slots: what may be played is for the rules to say. */
export function readGuess(text: string, notation: Notation): Reading<Row> {
  const line = readLine(text);
  if (!line.ok) return line;
  const tokens = withoutNumber(line.value, notation);
  const pegs = leadingPegs(tokens, notation);
  const [stray] = after(pegs, tokens);
  if (stray) return refuse({ code: 'unknown-word', word: stray.text });
  // "10 2 3" is likelier three colours than four.
  const spacings = new Set(pegs.slice(1).map(({ gap }) => gap === GAP.none));
  const isUneven = spacings.size > 1 && pegs.some(({ style }) => style === 'digit');
  return isUneven ? refuse({ code: 'uneven-digits' }) : guessOf(pegs, notation);
}

interface Halves {
  readonly pegs: readonly TypedPeg[];
  readonly guess: Reading<Row>;
  readonly rest: readonly Token[];
}

/** A line without its row number, as a guess and what follows that. */
export function halvesOf(tokens: readonly Token[], notation: Notation): Halves {
  const leading = leadingPegs(tokens, notation);
  const pegs = guessAmong(leading, tokens, notation.pegs);
  const rest = after(pegs, tokens);
  const [next] = rest;
  const stoppedAtWord = pegs.length < notation.pegs && pegs.length === leading.length;
  const isStray =
    next && stoppedAtWord && !isClue(rest, notation.language) && !readAnyClue(rest, notation).ok;
  return {
    pegs,
    rest,
    guess: isStray ? refuse({ code: 'unknown-word', word: next.text }) : guessOf(pegs, notation),
  };
}

/** One line with a guess and its clue. A clue that no secret could earn is read all the same. */
export function readScoredRow(text: string, notation: Notation): Reading<ScoredRow> {
  const line = readLine(text);
  if (!line.ok) return line;
  const { guess, rest } = halvesOf(withoutNumber(line.value, notation), notation);
  if (!guess.ok) return guess;
  const clue = readAnyClue(rest, notation);
  return clue.ok ? ok({ guess: guess.value, ...clue.value }) : clue;
}
