import { sameClue, score, type Clue } from '../clue.ts';
import { ok, refuse, type Result } from '../result.ts';
import { checkRow, isComplete, type Row } from '../row.ts';
import { checkSecret } from '../secret.ts';
import type { Match, PublicMatch } from './match.ts';
import { rowPoints } from './scoring.ts';
import { turnOf } from './turn.ts';

export interface TableMove {
  readonly type: 'secret' | 'guess';
  readonly seat: number;
  readonly row: Row;
  /** The clue as the maker gave it, when people score for themselves. A wrong one is refused. */
  readonly clue?: Clue | undefined;
}

/** Whether a move is legal, judged from public facts alone, so a seat's view can ask it too. */
export function checkTableMove(match: PublicMatch, move: TableMove): Result<TableMove> {
  if (!['secret', 'guess'].includes(move.type)) return refuse({ code: 'unknown-move' });
  const turn = turnOf(match);
  if (!turn) return refuse({ code: 'match-over' });
  if (move.type !== turn.type) {
    if (move.type === 'secret') return refuse({ code: 'round-not-over' });
    return refuse({ code: turn.round === 0 ? 'no-secret-yet' : 'round-over' });
  }
  if (move.seat !== turn.seat) return refuse({ code: 'out-of-turn', turn: turn.seat });
  const checked =
    move.type === 'secret' ? checkSecret(match.board, move.row) : checkGuess(match, move.row);
  return checked.ok ? ok(move) : checked;
}

function checkGuess(match: PublicMatch, guess: Row): Result<Row> {
  const checked = checkRow(match.board, guess);
  if (!checked.ok) return checked;
  if (!isComplete(guess)) return refuse({ code: 'row-incomplete', pegs: match.board.pegs });
  const row = match.rounds.at(-1)?.rows.findIndex((played) => played.guess === guess) ?? -1;
  return match.house.noReplays && row >= 0 ? refuse({ code: 'row-replayed', row }) : checked;
}

/** The one way a match changes. A refused move leaves it as it was. */
export function playTable(match: Match, move: TableMove): Result<Match> {
  const checked = checkTableMove(match, move);
  if (!checked.ok) return checked;
  const { seat, row } = move;
  const round = match.rounds.at(-1);
  if (move.type === 'secret' || !round) {
    const opened = { maker: seat, secret: row, solvedBy: null, rows: [] };
    return ok({ ...match, rounds: [...match.rounds, opened] });
  }
  const clue = score(round.secret, row);
  if (move.clue && !sameClue(move.clue, clue)) return refuse({ code: 'wrong-clue' });
  const played = {
    ...round,
    solvedBy: row === round.secret ? seat : null,
    rows: [...round.rows, { seat, guess: row, ...clue, points: rowPoints(match, clue) }],
  };
  return ok({ ...match, rounds: [...match.rounds.slice(0, -1), played] });
}
