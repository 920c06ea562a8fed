// The second half of a double tap must not land on whatever the first half brought up. So after a
// tap, an unseen patch lies under the finger for a moment. It goes by time and place, since iOS
// counts every click as the first.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';

export const DOUBLE_TAP_MS = 400;

/** Anything that acts on a tap, unless it is marked as meant to be tapped again and again. */
const ACTS_ONCE = ':is(a, button, summary, label, dialog):not([data-repeats], [data-repeats] *)';
/** Typing, sliding and choosing from a list are the browser's own gestures. */
const LEFT_ALONE = 'textarea, select, input:not([type=radio], [type=checkbox])';

const patch = signal<{ left: string; top: string } | null>(null);

export function shieldDoubleTaps(): void {
  // A click that the page makes for a quick tap has no position of its own.
  let lifted: PointerEvent | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  addEventListener('pointerup', (event) => (lifted = event), true);
  addEventListener('keydown', () => (lifted = null), true);
  const cover = ({ target }: MouseEvent): void => {
    const at = lifted;
    lifted = null;
    if (!at || !(target instanceof Element) || target.closest(LEFT_ALONE)) return;
    if (!(target.closest('a, button, summary, label') ?? target).matches(ACTS_ONCE)) return;
    patch.value = { left: `${at.clientX}px`, top: `${at.clientY}px` };
    clearTimeout(timer);
    timer = setTimeout(() => (patch.value = null), DOUBLE_TAP_MS);
  };
  addEventListener('click', cover, true);
}

function ignore(event: Event): void {
  event.preventDefault();
}

/** Drawn once in the page and once in each sheet, since nothing else can lie above a modal dialog. */
export function DoubleTapShield(): JSX.Element | null {
  return patch.value && <div class="shield" style={patch.value} onMouseDown={ignore} />;
}
