import { expect, it } from 'vitest';
import { launch } from './process.testing.ts';

function finish(args, input) {
  const { child, ended } = launch(args.split(' '));
  child.stdin.end(input);
  return ended;
}

it('solves a puzzle of its own, from one process into another', async () => {
  const puzzle = 'puzzle --board hard --seed 7';
  // Standard input stays open: only a terminal is asked for an answer.
  const { stdout } = await launch(puzzle.split(' ')).ended;
  const { solution } = JSON.parse((await finish(`${puzzle} --json`)).stdout);
  const solved = await finish('solve --board hard --json', stdout);
  expect(JSON.parse(solved.stdout)).toEqual({ candidates: 1, next: solution, solved: false });
});

it('exits with 1 on a contradiction, here in UTF-16', async () => {
  const input = Buffer.from('\ufeff1234 0,2\r\n1234 1,2\r\n', 'utf16le');
  const { status, stdout, stderr } = await finish('solve --json', input);
  expect([status, JSON.parse(stdout).candidates, stderr]).toEqual([1, 0, '']);
});

it('reviews a record', async () => {
  const record = { format: 1, mode: 'solo', board: 'easy', secret: '123', guesses: ['123'] };
  const { status, stdout } = await finish('review - --json', JSON.stringify(record));
  expect([status, JSON.parse(stdout).par]).toEqual([0, 196 / 60]);
});
