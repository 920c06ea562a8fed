import { Command } from 'commander';
import { describeCoachError } from '../../language/coach/errors.ts';
import type { Notation } from '../../language/reading/notation.ts';
import { checkSolvable } from '../../solver/checks.ts';
import { asides, drawSizeTitle } from '../drawing/solo.ts';
import { type Context, EXIT } from '../frame/context.ts';
import { orFail } from '../frame/failure.ts';
import { addExamples } from '../frame/help.ts';
import { addBoardOptions } from '../frame/options.ts';
import { type Advice, adviceJson, advise, isContradiction, type Sheet } from './advice.ts';
import { solveInDialogue } from './dialogue.ts';
import { drawAdvice, drawUnderstood } from './drawing.ts';
import { type BoxOptions, readBox, readRowsFile, readSecret } from './reading.ts';

interface SolveOptions extends BoxOptions {
  readonly secret?: string;
}

export function solveCommand(context: Context): Command {
  const { t } = context.voice;
  const command = new Command('solve')
    .description(t('coachCli:solve.about'))
    .argument('[file]', t('coachCli:solve.file'))
    .option('--palette <colours>', t('coachCli:solve.palette'))
    .option('--secret <row>', t('coachCli:solve.secret'))
    .action((file: string | undefined, options: SolveOptions) => solve(context, file, options));
  return addExamples(addBoardOptions(command, context.voice), context, [
    '--pegs 4 --colours 6',
    '--pegs 4 --palette red,green,blue,yellow,black,white rows.txt',
    '--secret 2156 rows.txt',
  ]);
}

async function solveFile(
  context: Context,
  notation: Notation,
  sheet: Sheet,
  file: string,
): Promise<Advice> {
  const { voice, out } = context;
  const { palette } = notation;
  const rows = await readRowsFile(context, file, notation);
  const advice = await advise(voice, palette, { ...sheet, rows: rows });
  if (context.json) return advice;
  const pen = { voice, paint: out.paint, palette };
  out.print(
    ...asides(out, [drawSizeTitle(pen, sheet.board), ...(rows.length > 0 ? [''] : [])]),
    ...drawUnderstood(pen, out, advice),
    ...asides(out, ['', ...drawAdvice(pen, out, advice)]),
  );
  return advice;
}

async function solve(
  context: Context,
  file: string | undefined,
  options: SolveOptions,
): Promise<void> {
  const { voice, host } = context;
  const [board, notation] = readBox(voice, options);
  orFail(checkSolvable(board), (error) => describeCoachError(voice, notation.palette, error));
  const secret =
    options.secret === undefined
      ? undefined
      : orFail(readSecret(voice, board, notation, options.secret), (cause) =>
          voice.t('cli:at', { place: '--secret', cause }),
        );
  const sheet = { board, rows: [], secret };
  const advice =
    file === undefined && host.stdin.isTTY
      ? await solveInDialogue(context, notation, sheet)
      : await solveFile(context, notation, sheet, file ?? '-');
  if (context.json) context.printJson(adviceJson(advice));
  if (isContradiction(advice)) context.exitStatus = EXIT.contradiction;
}
