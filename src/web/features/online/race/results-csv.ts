import Papa from 'papaparse';
import type { Voice } from '../../../../language/voice.ts';
import type { TimedStanding } from '../../../../rules/race/standings.ts';
import type { RaceView } from '../../../../rules/race/view.ts';

/** What a spreadsheet would take for a formula, a number, a date or a truth value. */
const NOT_TEXT = /^[\s\p{C}]*(?:[=+\-@＝＋－＠]|[\d.,(]+[\d\s.,:/%e)+-]*$|(?:true|false)$)/iu;

/** A line for each racer. A round's cell holds the rows used, or is empty if the code was not broken. */
export function resultsCsv({ t }: Voice, race: RaceView, timed?: readonly TimedStanding[]): string {
  const hasTimes = timed && !race.open;
  const fields = [
    ...(['place', 'player', 'broken', 'rows'] as const).map((name) => t(`race:standings.${name}`)),
    ...(hasTimes ? [t('race:standings.seconds')] : []),
    ...race.rounds.map((_, round) => t('round', { round: round + 1 })),
  ];
  const data = race.standings.map(({ seat, place, broken, rows }) => [
    ...[place, race.players[seat], broken, rows],
    ...(hasTimes ? [Math.round((timed.find((one) => one.seat === seat)?.ms ?? 0) / 1000)] : []),
    ...race.rounds.map(({ boards }) =>
      boards[seat]?.status === 'won' ? boards[seat].rows.length : '',
    ),
  ]);
  // Names are always quoted, for a spreadsheet that splits at semicolons. Excel needs the mark to read UTF-8.
  const quotes = (value: unknown): boolean => typeof value === 'string' && value !== '';
  return `\ufeff${Papa.unparse({ fields, data }, { escapeFormulae: NOT_TEXT, quotes })}\r\n`;
}
