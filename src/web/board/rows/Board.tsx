import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Note } from '../../../coach/reasoning/knowledge.ts';
import type { Light } from '../../../coach/reasoning/types.ts';
import type { ScoredRow } from '../../../rules/clue.ts';
import type { Palette } from '../../../rules/palette.ts';
import type { Row } from '../../../rules/row.ts';
import { t } from '../../platform/voice.ts';
import { coloursOut, type Editor, pinsOf } from '../editor/editor.ts';
import { ClueSheet } from '../pegs/ClueSheet.tsx';
import { Lid } from '../pegs/Lid.tsx';
import { CurrentRow, FutureRow, type Margins, PlayedRow } from './rows.tsx';
import './board.css';

export interface BoardProps {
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
  /** Pegs and marks to draw attention to. */
  readonly lights?: readonly Light[];
  /** The notebook, whose ruled-out colours fade. */
  readonly notes?: readonly Note[];
  /** With this, the hidden code lies above the rows. */
  readonly hasLid?: boolean;
  readonly class?: string;
}

/** Scrolls to the latest row and a glimpse of the next, or back to a lit row. The current one sticks. */
function followPlay(list: HTMLElement, played: number, firstLit: number): void {
  const first = list.firstElementChild;
  if (!(first instanceof HTMLElement)) return;
  played -= list.querySelectorAll('.between').length;
  const glimpse = list.clientHeight > 6 * first.offsetHeight ? 0.6 : 0.1;
  const bottom = first.offsetTop + first.offsetHeight * (played + 1 + glimpse);
  list.scrollTop = Math.min(
    bottom - list.clientHeight,
    first.offsetHeight * Math.min(played - 1, firstLit),
  );
}

/** The one board of the app. It draws what it is given and knows no rules. */
export function Board(props: BoardProps): JSX.Element {
  const { pegs, palette, rows, length = rows.length, current, lights, notes = [] } = props;
  const lit = props.lit ?? lights?.map(({ row }) => row);
  const firstLit = Math.min(...(lit ?? []));
  const [explained, explain] = useState(-1);
  const editor = typeof current === 'object' ? current : undefined;
  const list = useRef<HTMLOListElement>(null);
  const rowsAtFirst = useRef(rows.length);
  useLayoutEffect(() => {
    const element = list.current;
    if (!element || (current === undefined && firstLit === Infinity)) return;
    const observer = new ResizeObserver(() => followPlay(element, rows.length, firstLit));
    observer.observe(element);
    return () => observer.disconnect();
  }, [rows.length, current === undefined, lit?.join()]);

  const explainedRow = rows[explained];

  const drawRow = (index: number): JSX.Element => {
    const common = { index, pegs, palette, margins: props.margins?.(index) };
    const row = rows[index];
    if (row) {
      const { guess, exact, misplaced } = row;
      const light = lights?.find((each) => each.row === index);
      const looks = { out: coloursOut(notes), litSlots: light?.slots.join('') };
      const isBetween =
        !!lights && !light && index > firstLit && lights.some((each) => each.row > index);
      const variant = `${isBetween ? 'between' : ''} ${light ? `lit-${light.marks}` : ''} ${index >= rowsAtFirst.current ? 'fresh' : ''} ${lit?.includes(index) ? 'lit' : ''}`;
      return (
        <PlayedRow
          key={index}
          {...common}
          {...looks}
          {...{ guess, exact, misplaced, editor, variant }}
          onClue={explain}
        />
      );
    }
    if (index > rows.length || current === undefined) return <FutureRow key={index} {...common} />;
    // One element serves every current row, so that the keyboard focus stays in it.
    return <CurrentRow key="current" {...common} current={current} />;
  };

  return (
    <div class={`board lanes ${props.class ?? ''}`} style={{ '--pegs': pegs }} data-pegs={pegs}>
      {props.hasLid && <Lid palette={palette} pins={pinsOf(notes, pegs)} />}
      <ol ref={list} aria-label={t('app:board.rows')} tabIndex={editor ? undefined : 0}>
        {Array.from({ length }, (_, index) => drawRow(index))}
      </ol>
      {explainedRow && (
        <ClueSheet
          palette={palette}
          row={explainedRow}
          index={explained}
          onClose={() => explain(-1)}
        />
      )}
    </div>
  );
}
