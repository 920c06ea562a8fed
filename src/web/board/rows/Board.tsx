import './board.css';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ScoredRow } from '../../../rules/clue.ts';
import type { Palette } from '../../../rules/palette.ts';
import type { Row } from '../../../rules/row.ts';
import { t } from '../../platform/voice.ts';
import type { Editor } from '../editor/editor.ts';
import { CurrentRow, FutureRow, PlayedRow, type Margins } from './rows.tsx';

export type { Margins };

interface BoardProps {
  readonly pegs: number;
  readonly palette: Palette;
  readonly rows: readonly ScoredRow[];
  /** How many rows to draw, counting those still to be played. */
  readonly length?: number;
  /** The row after the played ones: being filled, or waiting for its clue. */
  readonly current?: Editor | Row;
  /** Replaces the copy button and the clue pegs. */
  readonly margins?: (index: number) => Margins;
  /** Rows to draw attention to. */
  readonly lit?: readonly number[];
  /** Drawn under the current row. */
  readonly pointer?: ComponentChildren;
  readonly class?: string;
}

/** Scrolls to the latest row and a glimpse of the next, or back to a lit row. The current one sticks. */
function followPlay(list: HTMLElement, played: number, firstLit = Infinity): void {
  const first = list.firstElementChild;
  if (!(first instanceof HTMLElement)) return;
  const bottom = first.offsetTop + first.offsetHeight * (played + 1.6);
  list.scrollTop = Math.min(
    bottom - list.clientHeight,
    first.offsetHeight * Math.min(played - 1, firstLit),
  );
}

/** The one board of the app. It draws what it is given and knows no rules. */
export function Board(props: BoardProps): JSX.Element {
  const { pegs, palette, rows, length = rows.length, current, lit, pointer } = props;
  const editor = typeof current === 'object' ? current : undefined;
  const list = useRef<HTMLOListElement>(null);
  const rowsAtFirst = useRef(rows.length);
  useLayoutEffect(() => {
    const element = list.current;
    if (!element || current === undefined) return;
    const observer = new ResizeObserver(() => followPlay(element, rows.length, lit?.[0]));
    observer.observe(element);
    return () => observer.disconnect();
  }, [rows.length, current === undefined, lit?.[0]]);

  const drawRow = (index: number): JSX.Element => {
    const common = { index, pegs, palette, margins: props.margins?.(index) };
    const row = rows[index];
    if (row) {
      const { guess, exact, misplaced } = row;
      const variant = `${index >= rowsAtFirst.current ? 'fresh' : ''} ${lit?.includes(index) ? 'lit' : ''}`;
      return (
        <PlayedRow key={index} {...common} {...{ guess, exact, misplaced, editor, variant }} />
      );
    }
    if (index > rows.length || current === undefined) return <FutureRow key={index} {...common} />;
    // One element serves every current row, so that the keyboard focus stays in it.
    return (
      <CurrentRow key="current" {...common} current={current}>
        {pointer}
      </CurrentRow>
    );
  };

  return (
    <div class={`board ${props.class ?? ''}`} style={{ '--pegs': pegs }} data-pegs={pegs}>
      <ol ref={list} aria-label={t('app:board.rows')} tabIndex={editor ? undefined : 0}>
        {Array.from({ length }, (_, index) => drawRow(index))}
      </ol>
    </div>
  );
}
