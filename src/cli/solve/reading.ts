// What `solve` and `explain` read: the colours of a box, a file of rows, and a known secret.
import { describeError } from '../../language/errors.ts';
import { hueName } from '../../language/phrases.ts';
import { describeReadingError } from '../../language/reading/describe.ts';
import { readLine } from '../../language/reading/line.ts';
import type { Notation } from '../../language/reading/notation.ts';
import { leadingPegs } from '../../language/reading/pegs.ts';
import { readGuess } from '../../language/reading/row.ts';
import { readRows } from '../../language/reading/text.ts';
import type { Voice } from '../../language/voice.ts';
import type { Board } from '../../rules/board.ts';
import type { ScoredRow } from '../../rules/clue.ts';
import { type Hue, HUES, type Palette, paletteOf } from '../../rules/palette.ts';
import { refuse, type Result } from '../../rules/result.ts';
import type { Row } from '../../rules/row.ts';
import { checkSecret } from '../../rules/secret.ts';
import type { Context } from '../frame/context.ts';
import { BadInput, orFail } from '../frame/failure.ts';
import { badFile, readInput } from '../frame/input.ts';
import { type BoardOptions, readBoardOptions } from '../frame/options.ts';

/** Colours by name or marker, in the order in which digits will count them. */
function readPalette(voice: Voice, text: string): Palette {
  const { t, language } = voice;
  const unknown = (word: string): BadInput => {
    const choices = HUES.map((hue) => hueName(voice, hue)).join(', ');
    return new BadInput(t('coachCli:palette.unknown', { word: word.slice(0, 30), choices }));
  };
  const tokens = orFail(readLine(text), (error) => describeReadingError(voice, error, HUES));
  const pegs = leadingPegs(tokens, { pegs: HUES.length, palette: HUES, language });
  const stray = tokens[pegs.at(-1)?.end ?? 0];
  if (stray || pegs.length === 0) throw unknown(stray?.text ?? text);
  const palette: Hue[] = [];
  for (const { slot, style, end } of pegs) {
    const colour = orFail(slot, (error) => describeReadingError(voice, error, HUES));
    const hue = colour === null || style === 'digit' ? undefined : HUES[colour];
    if (!hue) throw unknown(tokens[end - 1]?.text ?? text);
    if (palette.includes(hue)) {
      throw new BadInput(t('coachCli:palette.twice', { colour: hueName(voice, hue) }));
    }
    palette.push(hue);
  }
  return palette;
}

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

export interface BoxOptions extends BoardOptions {
  readonly palette?: string;
}

/** The board that some options describe, and how its rows are written. */
export function readBox(voice: Voice, options: BoxOptions): [Board, Notation] {
  const named = options.palette === undefined ? undefined : readPalette(voice, options.palette);
  const lacksColours =
    options.pegs !== undefined && (options.colours ?? options.colors) === undefined;
  const sizes = named && lacksColours ? { ...options, colours: String(named.length) } : options;
  const board = readBoardOptions(voice, sizes);
  const palette = named ?? paletteOf(board);
  if (palette.length !== board.colours) {
    const counts = { found: palette.length, colours: board.colours };
    throw new BadInput(voice.t('coachCli:palette.count', counts));
  }
  return [board, { pegs: board.pegs, palette, language: voice.language }];
}

export async function readRowsFile(
  context: Context,
  file: string,
  notation: Notation,
): Promise<readonly ScoredRow[]> {
  const rows = readRows(await readInput(context, file), notation);
  if (rows.ok) return rows.value;
  throw badFile(context, file, describeReadingError(context.voice, rows.error, notation.palette));
}
