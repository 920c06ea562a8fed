import type { ScoredRow } from '../../rules/clue.ts';
import { unwrap } from '../../rules/result.ts';
import type { Row } from '../../rules/row.ts';
import type { Position } from '../../solver/types.ts';
import { ruleOut } from '../guard.ts';
import { splitOf } from '../splits.ts';
import { gradeByCost, gradeByInformation, NEGLIGIBLE, type Play } from './grade.ts';
import type { ReviewInput, ReviewRow } from './types.ts';

/** A row's luck is only known once the position after it has been assessed. */
export type JudgedRow = Omit<ReviewRow, 'luck' | 'luckEstimate'>;

type Verdict = Pick<ReviewRow, 'grade' | 'better' | 'information'>;

/** Judges one row of a game whose clues agree, from the position before it. */
export function judgeRow(
  { mode, board, rows }: ReviewInput,
  row: number,
  { guess, exact, misplaced }: ScoredRow,
  position: Position,
  after: number,
): JudgedRow {
  const assessment = unwrap(position.assess(guess));
  const { best } = assessment;
  const cost = Math.max(0, assessment.expected - assessment.bestExpected);
  const ruledOut = ruleOut(board, rows.slice(0, row), guess);
  const { worst, information: expected } = splitOf(position, guess);
  const [possible, isLastRow, before] = [ruledOut === null, row === board.rows - 1, position.count];
  const play: Play = { won: exact === board.pegs, possible, isLastRow, before };

  const betterRow = (rival: Row, loss: number): Row | null => {
    if (play.won) return null;
    if (isLastRow || before <= 2) return possible ? null : best;
    return loss >= NEGLIGIBLE ? rival : null;
  };
  const byCost = (): Verdict => ({
    grade: gradeByCost(play, cost, expected >= splitOf(position, best).information - 1e-9),
    better: betterRow(best, cost),
    information: null,
  });
  const byInformation = (): Verdict => {
    const rival = unwrap(position.next('entropy')).guess;
    const most = Math.max(expected, splitOf(position, rival).information);
    const information = { gained: Math.log2(before / after), expected, most };
    const grade = gradeByInformation(play, information);
    return { grade, better: betterRow(rival, most - expected), information };
  };
  return {
    mode,
    row,
    isLastRow,
    guess,
    exact,
    misplaced,
    before,
    after,
    possible,
    ruledOut,
    ...assessment,
    cost,
    worst,
    ...(mode === 'solo' ? byCost() : byInformation()),
  };
}
