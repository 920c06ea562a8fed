import { Command } from 'commander';
import { raceOutcome } from '../rules/race/view.ts';
import { soloOutcome } from '../rules/solo.ts';
import { markStandIns, seatView, tableOutcome } from '../rules/table/view.ts';
import { penFor } from './drawing/pegs.ts';
import { drawRace } from './drawing/race.ts';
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
  const pen = penFor(voice, out, game.board);
  if (game.mode === 'race') {
    if (context.json) context.printJson(raceOutcome(game));
    else out.print(...drawRace(pen, game));
    return;
  }
  if (context.json) {
    context.printJson(game.mode === 'solo' ? soloOutcome(game) : tableOutcome(game));
    return;
  }
  // A watcher's view, so that a match still in play keeps its secret.
  const lines =
    game.mode === 'solo'
      ? drawSoloGame(pen, out, game)
      : drawMatch(pen, markStandIns(seatView(game, null), record));
  out.print(...lines);
}
