import { Command } from 'commander';
import { soloOutcome } from '../rules/solo.ts';
import { markStandIns, seatView, tableOutcome } from '../rules/table/view.ts';
import { penFor } from './drawing/pegs.ts';
import { drawSoloGame } from './drawing/solo.ts';
import { drawMatch } from './drawing/table.ts';
import type { Context } from './frame/context.ts';
import { addExamples } from './frame/help.ts';
import { replayFile } from './frame/record-file.ts';

export function replayCommand(context: Context): Command {
  const { t } = context.voice;
  const command = new Command('replay')
    .description(t('cli:replay.about'))
    .argument('<file>', t('cli:replay.file'))
    .action((file: string) => showRecord(context, file));
  return addExamples(command, context, ['game.json', '--json - < match.json']);
}

async function showRecord(context: Context, file: string): Promise<void> {
  const { voice, out } = context;
  const { game, record } = await replayFile(context, file);
  if (context.json) {
    context.printJson(game.mode === 'solo' ? soloOutcome(game) : tableOutcome(game));
    return;
  }
  const pen = penFor(voice, out, game.board);
  // A watcher's view, so that a match still in play keeps its secret.
  const lines =
    game.mode === 'solo'
      ? drawSoloGame(pen, out, game)
      : drawMatch(pen, markStandIns(seatView(game, null), record));
  out.print(...lines);
}
