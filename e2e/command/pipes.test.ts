import { Readable } from 'node:stream';
import { expect, it } from 'vitest';
import { launch } from './process.testing.ts';

it('prints one JSON value', async () => {
  const { ended } = launch(['score', '1234', 'đỏ, xanh dương, tím, cam', '--json', '--lang', 'vi']);
  expect(await ended).toEqual({ status: 0, stdout: '{"exact":2,"misplaced":1}\n', stderr: '' });
});

it('answers each row as it arrives, and ends with the game although the pipe stays open', async () => {
  const { child, printed, ended } = launch(['play', '--seed', '1']);
  child.stdin.write('1234\n');
  await printed(/0 exact, 2 misplaced/);
  child.stdin.write('3156\n');
  expect(await ended).toMatchObject({ status: 0, stdout: expect.stringContaining('You won!') });
});

it.each(['replay -', 'play --json'])('%s refuses an endless pipe', async (args) => {
  const { child, ended } = launch(args.split(' '));
  const endless = new Readable({ read: () => endless.push('x'.repeat(65_536)) });
  endless.pipe(child.stdin);
  expect(await ended).toEqual({
    status: 2,
    stdout: '',
    stderr: 'codebreaker: standard input: This is too large: the limit is 1 MB.\n',
  });
});

it('ends quietly when its reader has gone', async () => {
  const { child, printed, ended } = launch(['play', '--seed', '1']);
  await printed(/Medium/);
  child.stdout.destroy();
  child.stdin.write('1234\n');
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
});
