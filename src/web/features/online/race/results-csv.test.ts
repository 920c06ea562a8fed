import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { loadVoice } from '../../../../language/voice.testing.ts';
import { readRace } from '../../../../rules/race/record.ts';
import { standingsOf } from '../../../../rules/race/standings.ts';
import { raceView } from '../../../../rules/race/view.ts';
import { resultsCsv } from './results-csv.ts';

const english = await loadVoice('en', ['race']);

function csvOf(players) {
  const boards = players.map((_, seat) => ({
    secret: '123',
    guesses: seat === 0 ? ['321', '123'] : [],
    ms: 61_400,
  }));
  const race = readRace({
    format: 1,
    mode: 'race',
    board: 'easy',
    length: 1,
    players,
    rounds: [{ over: true, boards }],
  }).value;
  return resultsCsv(english, raceView(race, { seat: null }), standingsOf(race));
}

it('has a line for each racer, which Excel reads as UTF-8', () => {
  expect(csvOf(['Bình', 'Chloé'])).toBe(
    '\ufeff"Place","Player","Codes","Rows","Seconds","Round 1"\r\n1,"Bình",1,2,61,2\r\n2,"Chloé",0,0,0,\r\n',
  );
});

it('keeps a name text, whatever a spreadsheet would make of it', () => {
  const odd = ['=1+1', '+A1', '-2', '@SUM(A1)', '\u200b=A1', '007', '1/2', '1e5', 'TRUE'];
  const plain = ['An, "Jr"', 'a;=1', '2B Chi', 'two\nlines'];
  const { data } = Papa.parse(csvOf([...odd, ...plain]), { header: true, skipEmptyLines: true });
  expect(data.map((line) => line.Player)).toEqual([...odd.map((name) => `'${name}`), ...plain]);
});
