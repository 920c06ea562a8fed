import { signal } from '@preact/signals';

const query = matchMedia('(min-width: 1000px) and (min-height: 501px)');

/** Whether there is room on both sides of a board, as screen.css has it. */
export const isWide = signal(query.matches);

query.addEventListener('change', () => (isWide.value = query.matches));
