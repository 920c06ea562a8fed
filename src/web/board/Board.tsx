import './board.css';
import { Copy } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { describeClue, describeRow } from '../../language/phrases.ts';
import type { ScoredRow } from '../../rules/clue.ts';
import type { Palette } from '../../rules/palette.ts';
import { emptyRow, slotsOf, type Row } from '../../rules/row.ts';
import { t, voice } from '../app/voice.ts';
import { CluePegs } from './CluePegs.tsx';
import { copyRow, place } from './draft.ts';
import type { Editor } from './editor.ts';
import { Peg } from './Peg.tsx';
import { keepFocus, Slots } from './Slots.tsx';

/** What stands on either side of a row's pegs, and what a screen reader hears after its clue. */
export interface Margins {
  readonly before: ComponentChildren;
  readonly after: ComponentChildren;
  readonly spoken?: string;
  /** Something to say under a played row. */
  readonly note?: string;
}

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

interface CellsProps {
  readonly palette: Palette;
  readonly row: Row;
  readonly editor?: Editor;
}

/** Tapping a played peg is a shortcut for the palette, so assistive technology is spared it. */
function Cells({ palette, row, editor }: CellsProps): JSX.Element {
  return (
    <div class="cells" aria-hidden="true">
      {slotsOf(row).map((colour, slot) => {
        const canCopy = editor && colour !== null;
        return (
          <span
            key={slot}
            class="cell"
            data-colour={canCopy ? colour : undefined}
            onClick={canCopy ? () => editor.edit((draft) => place(draft, colour)) : undefined}
          >
            <Peg palette={palette} colour={colour} />
          </span>
        );
      })}
    </div>
  );
}

function soloMargins(pegs: number, index: number, row?: ScoredRow, editor?: Editor): Margins {
  const before =
    row && editor ? (
      <button
        class="icon-button copy"
        aria-label={t('app:board.copy', { row: index + 1 })}
        onMouseDown={keepFocus}
        onClick={() => editor.edit(() => copyRow(row.guess))}
      >
        <Copy size={16} />
        <small aria-hidden="true">{index + 1}</small>
      </button>
    ) : (
      <span class="row-number" aria-hidden="true" data-number={index + 1} />
    );
  return { before, after: <CluePegs pegs={pegs} clue={row} /> };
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
    const row = rows[index];
    const { before, after, spoken, note } =
      props.margins?.(index) ?? soloMargins(pegs, index, row, editor);
    const name = index <= rows.length ? t('row', { row: index + 1 }) : '';
    if (row) {
      const colours = describeRow(voice.value, palette, row.guess);
      const freshness = index >= rowsAtFirst.current ? 'fresh' : '';
      return (
        <li key={index} class={`row played ${freshness} ${lit?.includes(index) ? 'lit' : ''}`}>
          <span class="unseen">{`${name}: ${colours}. ${describeClue(voice.value, row)}. ${spoken ?? ''}`}</span>
          {before}
          <Cells palette={palette} row={row.guess} editor={editor} />
          {after}
          {note && <p class="row-note problem">{note}</p>}
        </li>
      );
    }
    if (index > rows.length || current === undefined) {
      return (
        <li key={index} class="row future" aria-hidden="true">
          {before}
          <Cells palette={palette} row={emptyRow(pegs)} />
          {after}
        </li>
      );
    }
    // One element serves every current row, so that the keyboard focus stays in it.
    return (
      <li key="current" class="row current">
        {before}
        {typeof current === 'string' ? (
          <>
            <span class="unseen">{`${name}: ${describeRow(voice.value, palette, current)}`}</span>
            <Cells palette={palette} row={current} />
          </>
        ) : (
          <Slots editor={current} label={name} />
        )}
        {after}
        {pointer}
      </li>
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
