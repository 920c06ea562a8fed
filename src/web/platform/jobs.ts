// The one way that a screen asks the solver or the coach for something.
import { useEffect, useState } from 'preact/hooks';
import { browserWorkers } from '../../workers/browser.ts';
import type { JobInput, JobName, JobOutput, JobProgress } from '../../workers/jobs.ts';

export const workers = browserWorkers();

export interface JobState<Name extends JobName> {
  /** Absent until the job is done. */
  readonly output?: JobOutput<Name>;
  /** Everything that the job has reported so far. */
  readonly progress: readonly JobProgress<Name>[];
  readonly failure?: JobFailure;
}

/** The worker could not load, broke down, or needs a newer browser, where no retry would help. */
export interface JobFailure {
  readonly retry: (() => void) | null;
}

export function failureOf(error: unknown, retry: () => void): JobFailure {
  return { retry: error instanceof Error && error.name === 'NotSupportedError' ? null : retry };
}

/** Runs a job whenever its input changes, and cancels it when the answer is no longer wanted. */
export function useJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name> | null,
): JobState<Name> {
  const [attempt, setAttempt] = useState(0);
  const key = JSON.stringify([name, input, attempt]);
  const [state, setState] = useState<JobState<Name> & { key: string }>({ key, progress: [] });
  useEffect(() => {
    if (input === null) return undefined;
    const cancelling = new AbortController();
    let progress: readonly JobProgress<Name>[] = [];
    const onProgress = (step: JobProgress<Name>): void => {
      progress = [...progress, step];
      setState({ key, progress });
    };
    workers.run(name, input, { signal: cancelling.signal, onProgress }).then(
      (output) => setState({ key, progress, output }),
      (error: unknown) => {
        if (!cancelling.signal.aborted)
          setState({ key, progress, failure: failureOf(error, () => setAttempt(attempt + 1)) });
      },
    );
    return () => cancelling.abort();
  }, [key]);
  return state.key === key ? state : { progress: [] };
}
