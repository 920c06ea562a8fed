import { useLayoutEffect, useRef } from 'preact/hooks';
import { DOUBLE_TAP_MS } from './DoubleTapShield.tsx';

/** Actions by `KeyboardEvent.key`, in lower case. */
export type KeyActions = Readonly<Record<string, (() => void) | undefined>>;

function keyOf(event: KeyboardEvent, actions: KeyActions): string {
  const key = event.key.toLowerCase();
  // French keyboards need Shift for digits, so the key's position counts as well.
  return Object.hasOwn(actions, key) ? key : (/^Digit(\d)$/.exec(event.code)?.[1] ?? key);
}

/** Whether the key belongs to something else: a dialog, a text field, or a focused control. */
function isSpokenFor(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return true;
  if (document.querySelector('dialog[open]')) return true;
  const isChoice =
    event.target instanceof HTMLInputElement && ['radio', 'range'].includes(event.target.type);
  if (isChoice) return event.key.startsWith('Arrow');
  const owners = event.key === 'Enter' ? 'a, button:not(.slot), summary, ' : '';
  return (
    event.target instanceof Element && !!event.target.closest(`${owners}input, textarea, select`)
  );
}

/** Enter presses a screen's main button, but not as the tail of the press that led here. */
export function useEnter(action: () => void): void {
  useKeys({ enter: action }, DOUBLE_TAP_MS);
}

export function useKeys(actions: KeyActions, settling = 0): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const shownAt = performance.now();
    const listen = (event: KeyboardEvent): void => {
      const action = latest.current[keyOf(event, latest.current)];
      if (!action || isSpokenFor(event)) return;
      event.preventDefault();
      const isStray = event.repeat || event.timeStamp - shownAt < settling;
      if (event.key !== 'Enter' || !isStray) action();
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, []);
}
