import fc from 'fast-check';
import { expect, it } from 'vitest';
import { assist } from '../../coach/assistant.ts';
import { bestRow } from '../../coach/best-row.ts';
import { anyGame } from '../../coach/games.testing.ts';
import { hint } from '../../coach/hint.ts';
import { review } from '../../coach/review/review.ts';
import { BOARDS } from '../../rules/board.ts';
import { HUES } from '../../rules/palette.ts';
import { boards, custom, scored } from '../../solver/positions.testing.ts';
import { LANGUAGES } from '../languages.ts';
import { loadVoice } from '../voice.testing.ts';
import {
  describeDiagnosis,
  describeImpossibility,
  describeMisreading,
  describeSuspect,
} from './assistant.ts';
import { describeCoachError } from './errors.ts';
import { describeBestRow } from './hint.ts';
import { describeFigures, describeGrade, describeReview, describeReviewRow } from './review.ts';

const voices = await Promise.all(LANGUAGES.map((language) => loadVoice(language, ['coach'])));
const [en, fr] = ['en', 'fr'].map((code) => voices.find(({ language }) => language === code));
const reviewOf = async (input) => (await review(input, boards, () => undefined)).value;

it.each([
  [
    { type: 'absent', colours: [5] },
    'Green is not in the code.',
    'Le vert n’est pas dans le code.',
  ],
  [
    { type: 'present', colours: [3, 9] },
    'Orange and silver are in the code.',
    'L’orange et l’argent sont dans le code.',
  ],
  [
    { type: 'slot', slot: 1, colours: [4] },
    'Slot 2 is purple.',
    'Le pion de la case 2 est violet.',
  ],
  [
    { type: 'count', colour: 8, bound: 'exactly', count: 2 },
    'White is in the code exactly 2 times.',
    'Le blanc figure exactement 2 fois dans le code.',
  ],
  [
    { type: 'among', colours: [0, 1, 2], bound: 'at-least', count: 1 },
    'At least one of red, yellow and blue is in the code.',
    'Parmi rouge, jaune et bleu, au moins une couleur est dans le code.',
  ],
])('words the fact %j', (fact, english, french) => {
  expect([en, fr].map((voice) => describeFact(voice, HUES, fact))).toEqual([english, french]);
});

it('counts rows from 1, and names colours by the palette given', () => {
  const deduction = { fact: { type: 'absent', colours: [0] }, rows: [0, 2], usesEarlier: false };
  expect(describeDeduction(en, ['black', 'red'], deduction)).toBe(
    'Black is not in the code. This follows from rows 1 and 3.',
  );
  expect(describeRuledOut(en, HUES, { type: 'played', row: 1 })).toBe(
    'This cannot be the code: it is the same as row 2.',
  );
  expect(describeCoachError(en, HUES, { code: 'puzzle-spare-row', row: 0 })).toContain('row 1 ');
});

it('shows figures that add up, and marks estimates', async () => {
  const rows = scored('3615', ['1234', '2156', '1_3_', '5566', '3651', '3615']);
  const exact = await reviewOf({ mode: 'solo', board: BOARDS.medium, rows });
  const values = (reviewed) => describeFigures(en, reviewed).map(({ value }) => value);
  expect(values(exact)).toEqual(['3.99', '+1.62', '+0.39']);
  expect(values({ ...exact, estimate: true })).toEqual(['≈3.99', '≈+1.62', '≈+0.39']);
  const row = { ...exact.rows[2], estimate: true };
  expect(describeReviewRow(en, HUES, row)).toContain(
    'Against best play it cost about 0.75 rows on average.',
  );
});

it('words every finding in every language, with nothing left unfilled', async () => {
  const boards = [BOARDS.easy, custom(3, 4, 2, 4), custom(4, 2), custom(3, 3, 1)];
  const cases = fc.tuple(anyGame(boards, 3), fc.constantFrom('solo', 'table'), fc.boolean());
  const property = fc.asyncProperty(cases, async ([{ board, rows, secret }, mode, wins]) => {
    const played = [...rows, ...scored(secret, wins ? [secret] : [])];
    const reviewed = await reviewOf({ mode, board, rows: played, gaveUp: !wins });
    const swapped = played.map((row) => ({ ...row, exact: row.misplaced, misplaced: row.exact }));
    const diagnosis = assist({ board, rows: swapped }).value;
    const palette = HUES.slice(0, board.colours);
    const inColour = (describe) => (voice, finding) => describe(voice, palette, finding);
    const findings = [
      [inColour(describeDeduction), [hint({ board, rows }).value.deduction]],
      [describeBestRow, [(await bestRow({ board, rows })).value]],
      [describeReview, [reviewed]],
      [inColour(describeReviewRow), reviewed.rows],
      [describeGrade, reviewed.rows.map(({ grade }) => grade)],
      [describeDiagnosis, [diagnosis]],
      [describeImpossibility, diagnosis.impossible],
      [describeSuspect, diagnosis.suspects],
      [describeMisreading, diagnosis.misreadings],
    ];
    const sentences = voices.flatMap((voice) =>
      findings.flatMap(([describe, all]) => all.flatMap((one) => describe(voice, one))),
    );
    const flawed = /^\P{Lu}\D|[{}]|undefined|NaN|\[object|[a-z]\.[a-z]/u;
    expect(sentences.filter((sentence) => flawed.test(sentence) && !/^\d/.test(sentence))).toEqual(
      [],
    );
  });
  await fc.assert(property, { numRuns: 80 });
});
