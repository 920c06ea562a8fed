import { sameClue, type Clue } from '../../rules/clue.ts';
import { ok, refuse } from '../../rules/result.ts';
import type { Language } from '../languages.ts';
import type { Reading } from './notation.ts';
import { phraseAt } from './phrasebook.ts';
import { isNumber, textOf, type Token } from './tokens.ts';
import {
  CLUE_FILLERS,
  CLUE_WORDS,
  COUNT_LETTERS,
  hasWhiteB,
  NO_MARKS,
  roleOfMark,
  type Role,
} from './vocabulary.ts';

/** One side of a clue: "2 black", "2B" or "BB". */
interface Tally {
  readonly role: Role;
  readonly label: string;
  readonly count: number;
}

/** Stands for a slot that earned nothing. Only the first two, which we write, may open a clue. */
const UNEARNED = ['·', '➖', '.', '_'];

function countOf(token: Token | undefined): number | undefined {
  return isNumber(token) && token.key.length <= 2 ? Number(token.key) : undefined;
}

/** The word, letter or symbol at an index that says what a number counts. */
export function labelAt(
  tokens: readonly Token[],
  index: number,
  language: Language,
): { readonly role: Role; readonly label: string; readonly end: number } | undefined {
  const label = tokens[index]?.key ?? '';
  const words = phraseAt(CLUE_WORDS, tokens, index);
  const role = words?.meaning ?? roleOfMark(label, language) ?? COUNT_LETTERS.get(label);
  return role && { role, label, end: words?.end ?? index + 1 };
}

/** "2 black 1 white", or "black 2 white 1", but never a mixture of the two orders. */
function labelledTallies(tokens: readonly Token[], language: Language): Tally[] | undefined {
  const countsLead = isNumber(tokens[0]);
  const tallies: Tally[] = [];
  for (let index = 0; index < tokens.length;) {
    const label = labelAt(tokens, countsLead ? index + 1 : index, language);
    const count = label && countOf(tokens[countsLead ? index : label.end]);
    if (!label || count === undefined) return undefined;
    tallies.push({ ...label, count });
    index = countsLead ? label.end : label.end + 1;
  }
  return tallies;
}

/** "BBW", "XXO" or "●●○·". */
function markTallies(tokens: readonly Token[], language: Language): Tally[] | undefined {
  const characters = tokens.flatMap(({ key }) => Array.from(key));
  const marks = characters.filter((character) => !UNEARNED.includes(character));
  if (characters[0] === '_' || characters[0] === '.') return undefined;
  const tallies: Tally[] = [];
  for (const label of new Set(marks)) {
    const role = roleOfMark(label, language);
    if (!role) return undefined;
    tallies.push({ role, label, count: marks.filter((mark) => mark === label).length });
  }
  // Nobody writes "2A1B" in marks, so a B among them is black, unless it could be white.
  const isBlack = (role: Role): boolean => role === 'either' && !hasWhiteB(language);
  return tallies.map((tally) => (isBlack(tally.role) ? { ...tally, role: 'exact' } : tally));
}

/** B is whatever its partner is not, unless that is red: "2R1B" may be red and black. */
function roleBeside(partner: Tally | undefined, language: Language): Role {
  if (partner?.role === 'misplaced') return 'exact';
  return partner?.role === 'exact' && (partner.label === 'a' || hasWhiteB(language))
    ? 'misplaced'
    : 'either';
}

function addUp(
  tallies: readonly Tally[] | undefined,
  word: string,
  language: Language,
): Reading<Clue> | undefined {
  if (!tallies || tallies.length > 2) return undefined;
  const counts: Partial<Record<Role, number>> = {};
  for (const [index, tally] of tallies.entries()) {
    const role = tally.role === 'either' ? roleBeside(tallies[1 - index], language) : tally.role;
    if (role in counts) return undefined;
    counts[role] = tally.count;
  }
  const { exact = 0, misplaced = 0, either = 0 } = counts;
  if (either === 0) return ok({ exact, misplaced });
  return tallies.length === 1 ? refuse({ code: 'clue-ambiguous', word, count: either }) : undefined;
}

function readOneForm(tokens: readonly Token[], language: Language): Reading<Clue> | undefined {
  if (tokens.length === 0) return undefined;
  const [exact, misplaced] = tokens.map(countOf);
  if (tokens.length === 2 && exact !== undefined && misplaced !== undefined) {
    return ok({ exact, misplaced });
  }
  if (tokens.length === 1 && NO_MARKS.has(tokens[0]?.key ?? '')) {
    return ok({ exact: 0, misplaced: 0 });
  }
  const tallies = labelledTallies(tokens, language) ?? markTallies(tokens, language);
  return addUp(tallies, textOf(tokens), language);
}

/** Marks and then numbers, as the command prints a clue. They must agree. */
function readBothForms(tokens: readonly Token[], language: Language): Reading<Clue> | undefined {
  const split = tokens.findIndex(({ kind }) => kind !== 'symbol');
  if (split <= 0) return undefined;
  const marks = readOneForm(tokens.slice(0, split), language);
  const numbers = readOneForm(tokens.slice(split), language);
  if (!marks?.ok || !numbers?.ok) return undefined;
  return sameClue(marks.value, numbers.value) ? numbers : refuse({ code: 'clue-conflict' });
}

/** Reads a clue as it is given. Whether any secret could earn it is not the reader's question. */
export function readClue(typed: readonly Token[], language: Language): Reading<Clue> {
  if (typed.length === 0) return refuse({ code: 'clue-missing' });
  const tokens = typed.filter(
    ({ key }, index) => typed[index - 1]?.kind !== 'word' || !CLUE_FILLERS.has(key),
  );
  return (
    readOneForm(tokens, language) ??
    readBothForms(tokens, language) ??
    refuse({ code: 'clue-unreadable', word: textOf(typed) })
  );
}

/** Whether the tokens are plainly meant as a clue, even one that must be refused. */
export function isClue(tokens: readonly Token[], language: Language): boolean {
  const clue = readClue(tokens, language);
  return clue.ok || clue.error.code === 'clue-ambiguous' || clue.error.code === 'clue-conflict';
}
