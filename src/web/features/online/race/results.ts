// A race's results with their times, which only its record has, and as a spreadsheet.
import type { RaceRoomView } from '../../../../protocol/view.ts';
import { replayRace } from '../../../../rules/race/record.ts';
import { standingsOf, type TimedStanding } from '../../../../rules/race/standings.ts';
import type { RaceView } from '../../../../rules/race/view.ts';
import { today } from '../../../platform/dates.ts';
import { download } from '../../../platform/download.ts';
import { voice } from '../../../platform/voice.ts';
import { resultsCsv } from './results-csv.ts';

export function timesIn({ race, result }: RaceRoomView): TimedStanding[] | undefined {
  const replayed = race.finished && result?.record.mode === 'race' && replayRace(result.record);
  return replayed && replayed.ok ? standingsOf(replayed.value) : undefined;
}

export function downloadResults(race: RaceView, timed: readonly TimedStanding[] | undefined): void {
  download(
    `codebreaker-race-${today.peek()}.csv`,
    resultsCsv(voice.peek(), race, timed),
    'text/csv',
  );
}
