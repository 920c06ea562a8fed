import { signal } from '@preact/signals';
import { RotateCw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Tool } from '../../board/editor/Controls.tsx';
import { t } from '../../platform/voice.ts';

const isTurned = signal(false);
let turnedMatch = '';

/** Shows the whole page upside down, for someone opposite, while the match is on screen. */
export function useFacing(match: string): void {
  if (match !== turnedMatch) [turnedMatch, isTurned.value] = [match, false];
  const turned = isTurned.value;
  useLayoutEffect(() => {
    document.documentElement.classList.toggle('turned', turned);
    return () => document.documentElement.classList.remove('turned');
  }, [turned]);
}

export function turnBoard(): void {
  isTurned.value = !isTurned.peek();
}

export function TurnTool(): JSX.Element {
  return (
    <Tool
      icon={RotateCw}
      label={t('table:turnBoard')}
      pressed={isTurned.value}
      onPress={turnBoard}
    />
  );
}
