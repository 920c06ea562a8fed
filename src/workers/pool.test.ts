import { expect, it } from 'vitest';
import { createPool } from './pool.ts';

/** A pool of pretend threads that answer only when the test says so. */
function pretend(count) {
  const threads = [];
  const pool = createPool((reply, lose) => {
    const thread = { inputs: [], stopped: false, reply, lose };
    threads.push(thread);
    return {
      send: ({ input }) => thread.inputs.push(structuredClone(input)),
      stop: () => (thread.stopped = true),
    };
  }, count);
  const inputs = () => threads.map((thread) => thread.inputs);
  return { pool, threads, inputs, run: (input, options?) => pool.run('job', input, options) };
}

it('starts threads on demand, and queues jobs in order', async () => {
  const { threads, inputs, run } = pretend(2);
  expect(threads).toEqual([]);
  const [, second] = ['a', 'b', 'c', 'd'].map((input) => run(input));
  expect(inputs()).toEqual([['a'], ['b']]);
  threads[1].reply({ type: 'done', value: 'B' });
  expect(await second).toBe('B');
  expect(inputs()).toEqual([['a'], ['b', 'c']]);
});

it('passes progress to the job that is running', async () => {
  const { threads, run } = pretend(1);
  const seen = [];
  const job = run('a', { onProgress: (progress) => seen.push(progress) });
  for (const value of [1, 2]) threads[0].reply({ type: 'progress', value });
  threads[0].reply({ type: 'done', value: 3 });
  expect([...seen, await job]).toEqual([1, 2, 3]);
});

it('stops the thread of an aborted job, and ignores what it had already sent', async () => {
  const { threads, inputs, run } = pretend(1);
  const controller = new AbortController();
  const [first, second] = [run('a', { signal: controller.signal }), run('b')];
  controller.abort('enough');
  await expect(first).rejects.toBe('enough');
  expect(threads.map(({ stopped }) => stopped)).toEqual([true, false]);
  expect(inputs()).toEqual([['a'], ['b']]);
  threads[0].reply({ type: 'done', value: 'A' });
  threads[1].reply({ type: 'done', value: 'B' });
  expect(await second).toBe('B');
});

it('leaves the thread alone when a job is aborted before it starts or after it ends', async () => {
  const { threads, inputs, run } = pretend(1);
  const [late, early] = [new AbortController(), new AbortController()];
  const [first, second] = [run('a', { signal: late.signal }), run('b', { signal: early.signal })];
  early.abort('early');
  await expect(second).rejects.toBe('early');
  await expect(run('c', { signal: early.signal })).rejects.toBe('early');
  threads[0].reply({ type: 'done', value: 'A' });
  late.abort();
  expect([await first, threads[0].stopped, inputs()]).toEqual(['A', false, [['a']]]);
});

it('starts no thread for jobs that one signal aborts together', async () => {
  const { inputs, run } = pretend(1);
  const controller = new AbortController();
  const jobs = ['a', 'b', 'c'].map((input) => run(input, { signal: controller.signal }));
  controller.abort('enough');
  for (const job of jobs) await expect(job).rejects.toBe('enough');
  expect(inputs()).toEqual([['a']]);
});

it('rejects a job that fails or cannot be sent, and carries on', async () => {
  const { threads, inputs, run } = pretend(1);
  const [first, second] = [run('a'), run(() => 'not data'), run('c')];
  threads[0].reply({ type: 'failed', value: { name: 'RangeError', message: 'out of memory' } });
  await expect(first).rejects.toThrow('out of memory');
  await expect(first).rejects.toMatchObject({ name: 'RangeError' });
  await expect(second).rejects.toMatchObject({ name: 'DataCloneError' });
  expect(inputs().flat()).toEqual(['a', 'c']);
});

it('rejects every unfinished job on closing', async () => {
  const { pool, threads, run } = pretend(1);
  const jobs = [run('a'), run('b')];
  pool.close();
  for (const job of jobs) await expect(job).rejects.toMatchObject({ name: 'AbortError' });
  expect(threads.map(({ stopped }) => stopped)).toEqual([true]);
});

it('rejects each job with a WorkerError when a thread is lost or cannot start', async () => {
  const { threads, run } = pretend(1);
  const job = run('a');
  threads[0].lose('It did not load.');
  await expect(job).rejects.toMatchObject({ name: 'WorkerError', message: 'It did not load.' });
  const withoutThreads = createPool(() => {
    throw new ReferenceError('Worker is not defined');
  }, 1);
  for (const input of ['a', 'b']) {
    await expect(withoutThreads.run('job', input)).rejects.toMatchObject({ name: 'WorkerError' });
  }
});
