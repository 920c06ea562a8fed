import './table.css';
import { Bot } from 'lucide-preact';
import type { JSX } from 'preact';
import { paletteOf } from '../../../rules/palette.ts';
import type { Row } from '../../../rules/row.ts';
import { breakerOf, type PublicMatch, type PublicRound } from '../../../rules/table/match.ts';
import { isByStandIn } from '../../../rules/table/view.ts';
import { t } from '../../platform/voice.ts';
import type { Editor } from '../editor/editor.ts';
import { Board, type Margins } from '../rows/Board.tsx';
import { describePlayer, nameOf } from './names.ts';
import { ShortName } from './ShortName.tsx';
import { Slider } from './Slider.tsx';

interface TableBoardProps {
  readonly match: PublicMatch;
  readonly round: PublicRound;
  /** Absent once the round is over. */
  readonly current?: Editor | Row;
}

/** The board with the table game's margins: two sliders, and who played each row for how much. */
export function TableBoard({ match, round, current }: TableBoardProps): JSX.Element {
  const { board, players } = match;
  const margins = (index: number): Margins => {
    const row = round.rows[index];
    const seat = breakerOf(players.length, round.maker, index);
    const scores = row && players.length > 2;
    const player = describePlayer(nameOf(match, seat), row);
    return {
      before: <Slider kind="misplaced" value={row?.misplaced} />,
      after: (
        <div class="row-end">
          <Slider kind="exact" value={row?.exact} />
          <span class="row-player" aria-hidden="true">
            <span class="row-name">
              {isByStandIn(row) && <Bot size={12} />}
              {index <= round.rows.length && <ShortName match={match} seat={seat} />}
            </span>
            <b class={row ? '' : 'to-come'}>
              {scores && <span class="to-come">#{index + 1} </span>}
              {scores ? `+${row.points}` : `${index + 1}/${board.rows}`}
            </b>
          </span>
        </div>
      ),
      spoken: scores ? `${player}: ${t('points', { count: row.points })}.` : `${player}.`,
    };
  };
  return (
    <Board
      class="table-board"
      pegs={board.pegs}
      palette={paletteOf(board)}
      rows={round.rows}
      length={current === undefined ? round.rows.length : board.rows}
      current={current}
      margins={margins}
    />
  );
}
