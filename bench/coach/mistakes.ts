// Following the assistant on Classic, for every secret, with one of the first three clues off by one.
import { assist } from '../../src/coach/assistant.ts';
import { bestRow } from '../../src/coach/best-row.ts';
import { BOARDS } from '../../src/rules/board.ts';
import { type Clue, score, type ScoredRow } from '../../src/rules/clue.ts';
import { type Random, randomBelow, seededRandom } from '../../src/rules/random.ts';
import { unwrap } from '../../src/rules/result.ts';
import type { Row } from '../../src/rules/row.ts';
import { BoardCache } from '../../src/solver/board-cache.ts';
import { allSecrets, decodeRow } from '../../src/solver/code.ts';
import { report } from '../report.ts';

const board = BOARDS.classic;
const boards = new BoardCache();

function offByOne({ exact, misplaced }: Clue, random: Random): Clue {
  const clues = [-1, 1]
    .flatMap((step) => [
      { exact: exact + step, misplaced },
      { exact, misplaced: misplaced + step },
    ])
    .filter(
      (clue) =>
        Math.min(clue.exact, clue.misplaced) >= 0 &&
        clue.exact < 4 &&
        clue.exact + clue.misplaced <= 4,
    );
  return clues[randomBelow(random, clues.length)] ?? { exact, misplaced };
}

/** The rows used, or null unless it ends on the true code and the wrong row. */
async function play(
  secret: Row,
  isWary: boolean,
  advised: Map<string, Row>,
): Promise<number | null> {
  const random = seededRandom(secret);
  const wrong = randomBelow(random, 3);
  const rows: ScoredRow[] = [];
  for (let mistakes: 0 | 1 = isWary ? 1 : 0; rows.length < 20;) {
    const key = JSON.stringify(rows);
    let guess = advised.get(key);
    if (guess === undefined) {
      if (unwrap(assist({ board, rows, mistakes }, boards)).status === 'contradiction')
        mistakes = 1;
      const { telling } = unwrap(assist({ board, rows, mistakes }, boards));
      guess = telling ?? unwrap(await bestRow({ board, rows, ignoreRowLimit: true }, boards)).guess;
      advised.set(key, guess);
    }
    const clue = score(secret, guess);
    rows.push({
      guess,
      ...(rows.length === wrong && guess !== secret ? offByOne(clue, random) : clue),
    });
    if (guess !== secret) continue;
    const { secrets, misscored } = unwrap(assist({ board, rows, mistakes: 1 }, boards));
    const isNamed =
      misscored?.map(({ row }) => row).join() === (wrong < rows.length - 1 ? String(wrong) : '');
    return secrets.join() === secret && isNamed ? rows.length : null;
  }
  return null;
}

export async function measureMistakes(): Promise<void> {
  for (const isWary of [false, true]) {
    const [advised, games] = [new Map<string, Row>(), [] as (number | null)[]];
    for (const code of allSecrets(board))
      games.push(await play(decodeRow(board, code), isWary, advised));
    const rows = games.filter((used) => used !== null);
    const name = isWary
      ? 'Allowing for a mistake from the start'
      : 'Carrying on at the contradiction';
    report({
      name: `${name}: wrong endings`,
      value: games.length - rows.length,
      unit: 'games',
      limit: 0,
    });
    report({
      name: `${name}: mean`,
      value: rows.reduce((sum, used) => sum + used, 0) / rows.length,
      unit: 'rows',
      limit: 6.2,
    });
    report({ name: `${name}: worst`, value: Math.max(...rows), unit: 'rows' });
  }
}
