import { useLayoutEffect, useRef } from 'preact/hooks';
import { slotsOf } from '../../../rules/row.ts';
import { DOUBLE_TAP_MS } from '../../ui/DoubleTapShield.tsx';
import { cycle, erase, moveSelection, remove } from './draft.ts';
import type { Editor } from './editor.ts';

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

/** The keys that fill a row. Each takes the focus to the selected slot, where Enter confirms. */
export function editingKeys(editor: Editor): KeyActions {
  const colours = editor.palette.length;
  const actions: Record<string, () => void> = {
    arrowleft: () => editor.edit((draft) => moveSelection(draft, -1)),
    arrowright: () => editor.edit((draft) => moveSelection(draft, 1)),
    arrowup: () => editor.edit((draft) => cycle(draft, colours, 1)),
    arrowdown: () => editor.edit((draft) => cycle(draft, colours, -1)),
    backspace: () => editor.edit(erase),
    delete: () => editor.edit((draft) => remove(draft, draft.selected)),
  };
  for (const digit of '1234567890'.slice(0, colours)) {
    actions[digit] = () => editor.pressColour(slotsOf(digit)[0] ?? 0);
  }
  const withFocus = ([key, act]: [string, () => void]): [string, () => void] => [
    key,
    () => {
      act();
      focusSelectedSlot(editor);
    },
  ];
  return Object.fromEntries(Object.entries(actions).map(withFocus));
}

export function focusSelectedSlot(editor: Editor): void {
  const { selected } = editor.desk.peek().draft;
  document.querySelector<HTMLElement>(`[data-slot="${selected}"]`)?.focus({ preventScroll: true });
}
