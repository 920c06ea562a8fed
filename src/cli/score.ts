import { Command } from 'commander';
import { describeError } from '../language/errors.ts';
import { describeReadingError } from '../language/reading/describe.ts';
import { notationOf } from '../language/reading/notation.ts';
import { readGuess } from '../language/reading/row.ts';
import type { Board } from '../rules/board.ts';
import { score } from '../rules/clue.ts';
import type { Row } from '../rules/row.ts';
import { checkSecret } from '../rules/secret.ts';
import { drawScoredRow, penFor } from './drawing/pegs.ts';
import type { Context } from './frame/context.ts';
import { orFail } from './frame/failure.ts';
import { addExamples } from './frame/help.ts';
import { addBoardOptions, type BoardOptions, readBoardOptions } from './frame/options.ts';

export function scoreCommand(context: Context): Command {
  const { voice } = context;
  const command = new Command('score')
    .description(voice.t('cli:score.about'))
    .argument('<secret>', voice.t('cli:score.secret'))
    .argument('<guess>', voice.t('cli:score.guess'))
    .action((secret: string, guess: string, options: BoardOptions) => {
      scoreRows(context, readBoardOptions(voice, options), secret, guess);
    });
  return addExamples(addBoardOptions(command, voice), context, [
    '1234 1_36',
    `--board easy 123 "${voice.t('cli:score.example')}"`,
    '--pegs 4 --colours 6 1122 2121 --json',
  ]);
}

function scoreRows(context: Context, board: Board, typedSecret: string, typedGuess: string): void {
  const { voice, out } = context;
  const notation = notationOf(board, voice.language);
  const faultIn = (place: 'secret' | 'guess', cause: string): string =>
    voice.t('cli:at', { place: voice.t(`cli:place.${place}`), cause });
  const read = (place: 'secret' | 'guess', text: string): Row =>
    orFail(readGuess(text, notation), (error) =>
      faultIn(place, describeReadingError(voice, error, notation.palette)),
    );

  const secret = orFail(checkSecret(board, read('secret', typedSecret)), (error) => {
    const cause = faultIn('secret', describeError(voice, error, notation.palette));
    if (error.code !== 'secret-repeats') return cause;
    return `${cause} ${voice.t('cli:score.allowRepeats', { pegs: board.pegs, colours: board.colours })}`;
  });
  const guess = read('guess', typedGuess);
  const clue = score(secret, guess);
  if (context.json) context.printJson(clue);
  else out.print(drawScoredRow(penFor(voice, out, board), { guess, ...clue }));
}
