import { describeError } from '../../language/errors.ts';
import { describeReadingError } from '../../language/reading/describe.ts';
import { readLine } from '../../language/reading/line.ts';
import type { Notation } from '../../language/reading/notation.ts';
import { readGuess, readScoredRow } from '../../language/reading/row.ts';
import { fold } from '../../language/reading/tokens.ts';
import { readAnyClue } from '../../language/reading/written-clue.ts';
import type { Voice } from '../../language/voice.ts';
import type { Board } from '../../rules/board.ts';
import type { ScoredRow } from '../../rules/clue.ts';
import { ok, refuse, type Result } from '../../rules/result.ts';
import type { Row } from '../../rules/row.ts';
import { checkGuess } from '../../rules/secret.ts';
import type { Advice, Sheet } from './advice.ts';
import { readSecret } from './reading.ts';

const ROW_LIMIT = 100;
const VERBS = ['undo', 'edit', 'delete', 'fix', 'carry on', 'secret', 'help', 'quit'] as const;
type Verb = (typeof VERBS)[number];

/** What a typed line asks for: a changed sheet, or one of the things that change none. */
export type Order = Sheet | 'undo' | 'help' | 'quit' | 'nothing';

/** The words for each verb in the person's language. English ones are always understood too. */
export function verbsOf({ t }: Voice): Record<Verb, string> {
  const entries = VERBS.map((verb) => [verb, t(`coachCli:verb.${verb}`)]);
  return Object.fromEntries(entries) as Record<Verb, string>;
}

function splitVerb(voice: Voice, line: string): [verb: Verb | undefined, rest: string[]] {
  const words = line.trim().split(/\s+/);
  const local = verbsOf(voice);
  for (const verb of VERBS) {
    for (const name of [verb, local[verb]]) {
      const { length } = name.split(' ');
      if (fold(words.slice(0, length).join(' ')) === fold(name)) return [verb, words.slice(length)];
    }
  }
  const isQuit = ['q', 'exit'].includes(fold(line.trim()));
  return [isQuit ? 'quit' : line.trim() === '?' ? 'help' : undefined, words];
}

/** A guess and its clue, or a clue alone for `implied`. What could be a guess is never a clue. */
function readRow(
  voice: Voice,
  board: Board,
  notation: Notation,
  text: string,
  implied: Row | undefined,
): Result<ScoredRow, string> {
  const row = readScoredRow(text, notation);
  if (row.ok) {
    const allowed = checkGuess(board, row.value.guess);
    return allowed.ok ? row : refuse(describeError(voice, allowed.error, notation.palette));
  }
  const tokens = readLine(text);
  if (implied !== undefined && tokens.ok && !readGuess(text, notation).ok) {
    const clue = readAnyClue(tokens.value, notation);
    if (clue.ok) return ok({ guess: implied, ...clue.value });
    if (clue.error.code === 'clue-ambiguous') {
      return refuse(describeReadingError(voice, clue.error, notation.palette));
    }
  }
  return refuse(describeReadingError(voice, row.error, notation.palette));
}

/** Reads a line typed at the assistant, or says what is wrong with it. */
export function readOrder(
  voice: Voice,
  notation: Notation,
  { sheet, next, fixes }: Advice,
  line: string,
): Result<Order, string> {
  const { t } = voice;
  const { rows } = sheet;
  const tokens = readLine(line);
  if (tokens.ok && tokens.value.length === 0) return ok('nothing');
  const [verb, words] = splitVerb(voice, line);
  const index = /^\d+[.:)]?$/.test(words[0] ?? '') ? parseInt(words[0] ?? '', 10) - 1 : NaN;
  switch (verb) {
    case undefined: {
      if (rows.length === ROW_LIMIT) return refuse(t('reading:too-many-rows', { max: ROW_LIMIT }));
      const row = readRow(voice, sheet.board, notation, line, next?.guess);
      return row.ok ? ok({ ...sheet, rows: [...rows, row.value] }) : row;
    }
    case 'edit':
    case 'delete': {
      const old = rows[index];
      if (!old) return refuse(t('coachCli:solve.whichRow', verbsOf(voice)));
      if (verb === 'delete') return ok({ ...sheet, rows: rows.toSpliced(index, 1) });
      if (words.length === 1) return refuse(t('coachCli:solve.whichRow', verbsOf(voice)));
      const row = readRow(voice, sheet.board, notation, words.slice(1).join(' '), old.guess);
      return row.ok ? ok({ ...sheet, rows: rows.with(index, row.value) }) : row;
    }
    case 'fix': {
      if (fixes.length === 0) return refuse(t('coachCli:solve.noFix'));
      const fix = fixes[index];
      return fix ? ok(fix.sheet) : refuse(t('coachCli:solve.whichFix', verbsOf(voice)));
    }
    case 'carry on':
      return ok({ ...sheet, mistakes: 1 });
    case 'secret': {
      const secret = readSecret(voice, sheet.board, notation, words.join(' '));
      return secret.ok ? ok({ ...sheet, secret: secret.value }) : secret;
    }
    default:
      return ok(verb);
  }
}
