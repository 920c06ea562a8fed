import type { ScoredRow } from '../../rules/clue.ts';
import { ok, refuse } from '../../rules/result.ts';
import { rowOf, type Row, type Slot } from '../../rules/row.ts';
import { guessAmong } from './boundary.ts';
import { isClue, readClue } from './clue.ts';
import { readLine, withoutNumber } from './line.ts';
import type { Notation, Reading } from './notation.ts';
import { leadingPegs, type TypedPeg } from './pegs.ts';
import { GAP, type Token } from './tokens.ts';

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

/** Reads a guess and its clue from tokens that no longer hold a row number. */
export function scoredRowOf(tokens: readonly Token[], notation: Notation): Reading<ScoredRow> {
  const leading = leadingPegs(tokens, notation);
  const pegs = guessAmong(leading, tokens, notation.pegs);
  const rest = after(pegs, tokens);
  const [next] = rest;
  const stoppedAtWord = pegs.length < notation.pegs && pegs.length === leading.length;
  if (next && stoppedAtWord && !isClue(rest, notation.language)) {
    return refuse({ code: 'unknown-word', word: next.text });
  }
  const guess = guessOf(pegs, notation);
  if (!guess.ok) return guess;
  const clue = readClue(rest, notation.language);
  return clue.ok ? ok({ guess: guess.value, ...clue.value }) : clue;
}

/** One line with a guess and its clue. A clue that no secret could earn is read all the same. */
export function readScoredRow(text: string, notation: Notation): Reading<ScoredRow> {
  const line = readLine(text);
  return line.ok ? scoredRowOf(withoutNumber(line.value, notation), notation) : line;
}
