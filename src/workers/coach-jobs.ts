import { assist } from '../coach/assistant/assist.ts';
import { bestRow } from '../coach/best-row.ts';
import { hint } from '../coach/hint.ts';
import { checkPuzzle } from '../coach/puzzle/check.ts';
import { makePuzzle } from '../coach/puzzle/make.ts';
import { review } from '../coach/review/review.ts';

/** Only `bestRow` and `review` search. Ask for `hint` or `assist` first, and they need not wait. */
export const COACH_JOBS = { hint, bestRow, review, assist, makePuzzle, checkPuzzle };
