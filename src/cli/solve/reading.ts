// What `solve` and `explain` read: a file of rows, and a known secret.
import { describeError } from '../../language/errors.ts';
import { hueName } from '../../language/phrases.ts';
import { describeReadingError, describeRemark } from '../../language/reading/describe.ts';
import type { Notation, Reading } from '../../language/reading/notation.ts';
import { otherNotation, paletteAsTyped } from '../../language/reading/palettes.ts';
import { readGuess } from '../../language/reading/row.ts';
import { type ReadText, readText, rowsOf, type TypedRow } from '../../language/reading/text.ts';
import type { Voice } from '../../language/voice.ts';
import type { Board } from '../../rules/board.ts';
import type { ScoredRow } from '../../rules/clue.ts';
import { DIGIT_PEGS, isLabel, LETTER_PEGS, type Palette } from '../../rules/palette.ts';
import { refuse, type Result } from '../../rules/result.ts';
import type { Row } from '../../rules/row.ts';
import { checkGuess, checkSecret } from '../../rules/secret.ts';
import type { Context } from '../frame/context.ts';
import { badFile, readInput } from '../frame/input.ts';
import { printable } from '../frame/printable.ts';

/** A secret that the board allows, or why the text is none. */
export function readSecret(
  voice: Voice,
  board: Board,
  notation: Notation,
  text: string,
): Result<Row, string> {
  const row = readGuess(text, notation);
  if (!row.ok) return refuse(describeReadingError(voice, row.error, notation.palette));
  const secret = checkSecret(board, row.value);
  return secret.ok ? secret : refuse(describeError(voice, secret.error, notation.palette));
}

/** Letters take the place of our colours, but never of names that were asked for. */
export function inLetters(notation: Notation): Notation | undefined {
  return notation.palette.some(isLabel)
    ? undefined
    : { ...notation, palette: LETTER_PEGS.slice(0, notation.palette.length) };
}

/** "--pegs 3 --colours 10" */
function optionsFor(voice: Voice, { pegs, palette }: Notation, given: Notation): string {
  const isCounted = palette.every((peg, colour) => peg === DIGIT_PEGS[colour]);
  const names = palette.map((peg) => hueName(voice, peg)).join();
  if (isCounted) return `--pegs ${pegs} --colours ${palette.length}`;
  const isSameSize = pegs === given.pegs && palette.length === given.palette.length;
  return `${isSameSize ? '' : `--pegs ${pegs} `}--palette ${names.includes(' ') ? `"${names}"` : names}`;
}

interface RowsFile {
  readonly rows: readonly ScoredRow[];
  readonly notation: Notation;
  /** The pegs as the file writes them, to answer in. */
  readonly palette: Palette;
  readonly remarks: readonly string[];
}

export async function readRowsFile(
  context: Context,
  file: string,
  board: Board,
  given: Notation,
): Promise<RowsFile> {
  const { voice } = context;
  const input = await readInput(context, file);
  const attempt = (
    notation: Notation,
  ): { notation: Notation; text: Reading<ReadText>; rows: Reading<TypedRow[]> } => {
    const text = readText(input, notation);
    return { notation, text, rows: rowsOf(text) };
  };
  const first = attempt(given);
  const letters = first.rows.ok ? undefined : inLetters(given);
  const second = letters && attempt(letters);
  // A fault further down is then likelier a fault among letters than among colours.
  const isLettered =
    second &&
    (second.rows.ok ||
      (!first.rows.ok && (second.rows.error.line ?? 0) > (first.rows.error.line ?? Infinity)));
  const { notation, text, rows } = isLettered ? second : first;
  if (!rows.ok) {
    const other = otherNotation(input, given);
    const cause = describeReadingError(voice, rows.error, notation.palette);
    const advice =
      other && voice.t('coachCli:solve.otherBoard', { options: optionsFor(voice, other, given) });
    throw badFile(context, file, advice ? `${cause} ${advice}` : cause);
  }
  const { entries, remarks } = text.ok ? text.value : { entries: [], remarks: [] };
  const palette = paletteAsTyped(entries, notation);
  for (const { guess, line } of rows.value) {
    const checked = checkGuess(board, guess);
    if (checked.ok) continue;
    throw badFile(
      context,
      file,
      voice.t('reading:line', { line, cause: describeError(voice, checked.error, palette) }),
    );
  }
  const describe = (remark: (typeof remarks)[number]): string =>
    printable(describeRemark(voice, remark));
  // A script hears of what could change the answer. A title cannot.
  const weighty = remarks.filter(({ code }) => code !== 'title');
  if (context.json && weighty.length > 0) context.err.print(...weighty.map(describe));
  return { rows: rows.value, notation, palette, remarks: remarks.map(describe) };
}
