import { Check, X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  type CodeSize,
  isPinned,
  type Knowledge,
  leastOf,
  mayHold,
  mostOf,
  type Note,
} from '../../../coach/reasoning/knowledge.ts';
import { describeSlot } from '../../../language/phrases.ts';
import { hueOf, type Palette } from '../../../rules/palette.ts';
import { type Colour, slotsOf } from '../../../rules/row.ts';
import { t, voice } from '../../platform/voice.ts';
import { coloursOut } from '../editor/editor.ts';
import { keepFocus } from '../editor/Slots.tsx';
import { Peg } from '../pegs/Peg.tsx';
import { isAbout, knowledgeOf } from './marking.ts';
import './notebook.css';

interface NotesGridProps {
  readonly board: CodeSize;
  readonly palette: Palette;
  readonly notes: readonly Note[];
  /** The marks that the coach is speaking of. */
  readonly lit?: readonly Note[];
  /** Without this, it is only to be read. A colour's count has no slot. */
  readonly onTap?: (colour: Colour, slot: number | null) => void;
}

interface Shown {
  readonly look: string;
  readonly name: string;
  readonly content: ComponentChildren;
}

function showCell(palette: Palette, known: Knowledge, slot: number, colour: Colour): Shown {
  const look = isPinned(known, slot, colour)
    ? 'pinned'
    : mayHold(known, slot, colour)
      ? 'open'
      : 'crossed';
  const name = t(`notebook:cell.${look}`, {
    colour: describeSlot(voice.value, palette, colour),
    slot: slot + 1,
  });
  const dot = <i class={`peg ${hueOf(palette, colour)}`} />;
  return {
    look,
    name,
    content:
      look === 'pinned' ? (
        <Peg palette={palette} colour={colour} />
      ) : look === 'open' ? (
        dot
      ) : (
        <X size={14} />
      ),
  };
}

function showCount(palette: Palette, known: Knowledge, repeats: number, colour: Colour): Shown {
  const [least, most] = [leastOf(known, colour), mostOf(known, colour)];
  const say = (
    key: 'unknown' | 'out' | 'in' | 'exactly' | 'least' | 'between',
    content: ComponentChildren,
  ): Shown => ({
    look: `count ${least > 0 ? 'in' : ''}`,
    name: t(`notebook:count.${key}`, {
      colour: describeSlot(voice.value, palette, colour),
      least,
      most,
    }),
    content,
  });
  if (most === 0) return say('out', '0');
  if (least === most) return repeats === 1 ? say('in', <Check size={18} />) : say('exactly', least);
  if (most < repeats) return say('between', `${least}–${most}`);
  return least === 0 ? say('unknown', '?') : say('least', `${least}+`);
}

const ARROWS: Readonly<Partial<Record<string, readonly [down: number, across: number]>>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** A line for each colour: a cell for each slot, then how many pegs of it the code has. */
export function NotesGrid({ board, palette, notes, lit = [], onTap }: NotesGridProps): JSX.Element {
  const known = knowledgeOf(board, notes);
  const grid = useRef<HTMLDivElement>(null);
  const [[line, column], setStop] = useState<readonly [number, number]>([0, 0]);
  useLayoutEffect(
    () => grid.current?.querySelector('.noted')?.scrollIntoView({ block: 'nearest' }),
    [JSON.stringify(lit)],
  );

  const move = (event: KeyboardEvent): void => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const within = (value: number, last: number): number => Math.max(0, Math.min(last, value));
    const to =
      within(line + step[0], palette.length - 1) * (board.pegs + 1) +
      within(column + step[1], board.pegs);
    grid.current?.querySelectorAll('button')[to]?.focus();
  };

  const drawCell = (colour: Colour, at: number): JSX.Element => {
    const slot = at < board.pegs ? at : null;
    const { look, name, content } =
      slot === null
        ? showCount(palette, known, board.repeats, colour)
        : showCell(palette, known, slot, colour);
    const variant = `note ${look} ${lit.some((note) => isAbout(note, colour, slot)) ? 'noted' : ''}`;
    if (!onTap)
      return (
        <span key={at} role="cell" class={variant} aria-label={name}>
          {content}
        </span>
      );
    return (
      <span key={at} role="gridcell">
        <button
          class={variant}
          aria-label={name}
          tabIndex={colour === line && at === column ? 0 : -1}
          onMouseDown={keepFocus}
          onFocus={() => setStop([colour, at])}
          onClick={() => onTap(colour, slot)}
        >
          {content}
        </button>
      </span>
    );
  };

  return (
    <div
      ref={grid}
      class="notes-grid"
      role={onTap ? 'grid' : 'table'}
      aria-label={t('app:board.notes')}
      data-repeats
      onKeyDown={move}
    >
      {palette.map((hue, colour) => (
        <div key={hue} role="row">
          {Array.from({ length: board.pegs + 1 }, (_, at) => drawCell(colour, at))}
        </div>
      ))}
    </div>
  );
}

/** The pegs down the side of a grid, where they are not the palette itself. */
export function NotesKey({
  palette,
  notes,
}: Pick<NotesGridProps, 'palette' | 'notes'>): JSX.Element {
  const out = slotsOf(coloursOut(notes));
  return (
    <div class="notes-key" aria-hidden="true">
      {palette.map((hue, colour) => (
        <span key={hue} class={`cell ${out.includes(colour) ? 'out' : ''}`}>
          <Peg palette={palette} colour={colour} />
        </span>
      ))}
    </div>
  );
}
