import './coach.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Finding } from '../../../coach/types.ts';
import { describeCoachError } from '../../../language/coach/errors.ts';
import type { Palette } from '../../../rules/palette.ts';
import type { JobFailure } from '../../platform/jobs.ts';
import { voice } from '../../platform/voice.ts';
import { Working } from '../../ui/Working.tsx';

interface FoundProps<Value> {
  readonly work: { readonly output?: Finding<Value>; readonly failure?: JobFailure };
  readonly palette: Palette;
  readonly children: (value: Value) => ComponentChildren;
}

/** A finding of the coach once it is there; until then a wait, and instead of it the reason. */
export function Found<Value>({ work, palette, children }: FoundProps<Value>): JSX.Element {
  if (!work.output) return <Working failure={work.failure} />;
  if (!work.output.ok) return <p>{describeCoachError(voice.value, palette, work.output.error)}</p>;
  return <>{children(work.output.value)}</>;
}
