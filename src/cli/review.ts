import { Command } from 'commander';
import type { Review, ReviewInput } from '../coach/review/types.ts';
import { describeCoachError } from '../language/coach/errors.ts';
import { checkSolvable } from '../solver/checks.ts';
import { penFor } from './drawing/pegs.ts';
import { drawHeadline, drawReviewRow } from './drawing/review.ts';
import { drawBoardTitle } from './drawing/solo.ts';
import type { Context } from './frame/context.ts';
import { orFail } from './frame/failure.ts';
import { addExamples } from './frame/help.ts';
import { printable } from './frame/printable.ts';
import { replayFile } from './frame/record-file.ts';

export function reviewCommand(context: Context): Command {
  const { t } = context.voice;
  const command = new Command('review')
    .description(t('coachCli:review.about'))
    .argument('<file>', t('cli:replay.file'))
    .action((file: string) => reviewRecord(context, file));
  return addExamples(command, context, ['game.json', '--json - < match.json']);
}

function reviewJson({ par, choices, luck, accuracy, rows }: Review): object {
  return {
    par,
    choices,
    luck,
    accuracy,
    rows: rows.map((row) => {
      const { guess, before, after, possible, expected, best, bestExpected, estimate } = row;
      return { guess, before, after, possible, expected, best, bestExpected, estimate };
    }),
  };
}

async function reviewRecord(context: Context, file: string): Promise<void> {
  const { voice, out, json } = context;
  const { game } = await replayFile(context, file);
  const { board } = game;
  const pen = penFor(voice, out, board);
  const describe = describeCoachError.bind(null, voice, pen.palette);
  orFail(checkSolvable(board), describe);
  const { review } = await import('../coach/review/review.ts');
  const { BoardCache } = await import('../solver/board-cache.ts');
  const boards = new BoardCache();
  const show = json ? () => undefined : out.print;

  const reviewRows = async (input: ReviewInput, players: string[] = []): Promise<object> => {
    const answer = await review(input, boards, (row) =>
      show(...drawReviewRow(pen, out, input, row, players[row.row])),
    );
    const reviewed = orFail(answer, describe);
    show(...drawHeadline(pen, out, reviewed));
    return reviewJson(reviewed);
  };

  show(drawBoardTitle(pen, board));
  if (game.mode === 'solo') {
    show('');
    const solo = await reviewRows({ mode: 'solo', board, rows: game.rows, gaveUp: game.gaveUp });
    if (json) context.printJson(solo);
    return;
  }
  const nameOf = (seat: number): string => printable(game.players[seat] ?? '');
  const rounds: object[] = [];
  for (const { maker, rows } of game.rounds) {
    const title = pen.paint.bold(
      voice.t('roundOf', { round: rounds.length + 1, rounds: game.length }),
    );
    show('', `${title} · ${voice.t('cli:table.maker', { name: nameOf(maker) })}`, '');
    const players = rows.map(({ seat }) => nameOf(seat));
    rounds.push(await reviewRows({ mode: 'table', board, rows }, players));
  }
  if (json) context.printJson({ rounds });
}
