// Clues as other games and puzzles put them: in their own words and marks, or as sentences.
// Every word must be known, and a sentence that could mean two things is refused.
import type { Clue } from '../../rules/clue.ts';
import { ok, refuse } from '../../rules/result.ts';
import { readClue } from './clue.ts';
import type { Notation, Reading } from './notation.ts';
import { type Phrasebook, phraseAt } from './phrasebook.ts';
import { isNumber, textOf, type Token, tokenise } from './tokens.ts';
import { MARK_WORDS, NEGATIONS, type Sense, SENSES, SENSES_BY_LANGUAGE } from './vocabulary.ts';

const NOTHING: Clue = { exact: 0, misplaced: 0 };

/** The letters and signs of other games, written as we would: "bbc", "1S 2B", "+2 -1". */
function inOurLetters(tokens: readonly Token[]): string | undefined {
  const text = tokens.map(({ key }) => key).join('');
  if (/^[bc]*c[bc]*$/.test(text)) return text.replaceAll('b', 'x').replaceAll('c', 'o');
  if (/^(\d[sh](\db)?|\db\d[sh])$/.test(text)) return text.replace(/[sh]/, 'a');
  const [, exact, misplaced] = /^\+(\d)-(\d)$/.exec(textOf(tokens).replace(/[\s,]/g, '')) ?? [];
  return exact && `${exact} ${misplaced ?? ''}`;
}

interface Word {
  readonly sense: Sense;
  readonly key: string;
}

/** Without the words that add nothing. Undefined if one is not known. */
function wordsIn(tokens: readonly Token[], senses: Phrasebook<Sense>): Word[] | undefined {
  const words: Word[] = [];
  for (let index = 0; index < tokens.length;) {
    const token = tokens[index];
    const isCount = isNumber(token) && token.key.length === 1;
    const found = isCount
      ? { meaning: Number(token.key), end: index + 1 }
      : phraseAt(senses, tokens, index);
    if (!found) return undefined;
    const key = tokens
      .slice(index, found.end)
      .map((each) => each.key)
      .join('');
    // Vietnamese "không" is both "no" and "not".
    const next = phraseAt(senses, tokens, found.end)?.meaning;
    const isNot = NEGATIONS.has(key) && words.length > 0 && (next === 'exact' || next === 'right');
    if (found.meaning !== 'asides') words.push({ sense: isNot ? 'negation' : found.meaning, key });
    index = found.end;
  }
  return words;
}

/** The words in each language that knows them all. */
function readingsOf(tokens: readonly Token[]): Word[][] {
  return SENSES_BY_LANGUAGE.map((senses) => wordsIn(tokens, senses)).filter(
    (words) => words !== undefined,
  );
}

/** What one count is of. `total` is "correct" with no word of where, and `absent` is "wrong". */
type Counted = 'exact' | 'misplaced' | 'total' | 'absent';

function countedBy(senses: readonly Sense[]): Counted | undefined {
  const has = (sense: Sense): boolean => senses.includes(sense);
  if (has('nothing') || (has('exact') && (has('misplaced') || has('wrong')))) return undefined;
  const isWrong = (has('wrong') || has('misplaced')) !== has('negation');
  if (has('place') || has('exact') || has('misplaced')) return isWrong ? 'misplaced' : 'exact';
  if (has('right') === has('wrong')) return undefined;
  return isWrong ? 'absent' : 'total';
}

/** Each count with the words after it, or in "strikes: 1, balls: 2" with those before it. */
function countsIn(
  words: readonly Word[],
  pegs: number,
): Partial<Record<Counted, number>> | undefined {
  const senses = words.flatMap(({ sense }): Sense[] => (sense === 'among' ? [] : [sense]));
  // In "all four are wrong", the four says it.
  const plain = senses.flatMap((sense, at): Sense[] => {
    if (sense !== 'all') return [sense];
    return typeof senses[at + 1] === 'number' ? [] : [pegs];
  });
  if (typeof plain[0] !== 'number') plain.reverse();
  const starts = plain.flatMap((sense, at) => (typeof sense === 'number' ? [at] : []));
  if (starts[0] !== 0) return undefined;
  const counts: Partial<Record<Counted, number>> = {};
  for (const [index, start] of starts.entries()) {
    const counted = countedBy(plain.slice(start + 1, starts[index + 1]));
    if (!counted || counted in counts) return undefined;
    counts[counted] = Number(plain[start]);
  }
  return counts;
}

/** "unclear" if the words are known but leave the clue open. */
function clueOfSentence(words: readonly Word[], pegs: number): Clue | 'unclear' | undefined {
  const counts = countsIn(words, pegs);
  if (!counts) return undefined;
  const { exact, misplaced, total, absent } = counts;
  const clue = { exact: exact ?? 0, misplaced: misplaced ?? 0 };
  const marks = clue.exact + clue.misplaced;
  const hasBoth = exact !== undefined && misplaced !== undefined;
  if (absent !== undefined && total === undefined)
    return absent + marks === pegs ? clue : 'unclear';
  // "None is well placed" says nothing of the others, while "0 strikes" is a whole clue.
  const isScore = words.length === 2 && words.some(({ key }) => key === '0');
  if (total === undefined) return hasBoth || marks > 0 || isScore ? clue : 'unclear';
  if (hasBoth || total === 0) return marks === total ? clue : 'unclear';
  // "2 correct, 1 misplaced" may be three marks or two.
  const isPart = words.some(({ sense }) => sense === 'among') || exact === 0;
  if (!isPart || marks > total || (exact ?? misplaced) === undefined) return 'unclear';
  return exact === undefined
    ? { ...clue, exact: total - marks }
    : { exact, misplaced: total - exact };
}

function clueOfWords(words: readonly Word[], pegs: number): Clue | 'unclear' | undefined {
  const [first, second] = words.map(({ sense }) => sense);
  if (words.length === 1 && first === 'nothing') return NOTHING;
  if (words.length === 2 && typeof first === 'number' && typeof second === 'number') {
    return { exact: first, misplaced: second };
  }
  if (words.length === 0 || !words.every(({ key }) => MARK_WORDS.has(key)))
    return clueOfSentence(words, pegs);
  const exact = words.filter(({ sense }) => sense === 'exact').length;
  return { exact, misplaced: words.length - exact };
}

/** Without "Reply:", "your score?" or whatever else introduces a clue. */
function withoutIntroduction(tokens: readonly Token[]): readonly Token[] {
  let start = 0;
  for (const [index, token] of tokens.entries()) {
    const sense = phraseAt(SENSES, tokens, index)?.meaning;
    if (token.kind !== 'word' || (sense !== undefined && sense !== 'asides')) break;
    const isIntroduced =
      /\p{L}\?$/u.test(token.key) || /[:=]/.test(tokens[index + 1]?.separator ?? '');
    const isKnown = sense === 'asides' && start === index;
    if (token.key.length > 1 && (isIntroduced || isKnown)) start = index + 1;
  }
  return tokens.slice(start);
}

/** A clue in our forms, or failing those in anyone's. */
export function readAnyClue(tokens: readonly Token[], { language, pegs }: Notation): Reading<Clue> {
  const ours = readClue(tokens, language);
  if (ours.ok || ours.error.code !== 'clue-unreadable') return ours;
  const bare = withoutIntroduction(tokens);
  const letters = inOurLetters(bare);
  const again = readClue(letters ? tokenise(letters) : bare, language);
  if (again.ok || again.error.code === 'clue-ambiguous') return again;
  const [clue] = readingsOf(bare).flatMap((words) => clueOfWords(words, pegs) ?? []);
  if (clue === 'unclear') return refuse({ code: 'clue-unclear', word: textOf(bare) });
  return clue ? ok(clue) : ours;
}

/** Whether a word could change the meaning of a clue that it follows. */
export function isAboutClue(tokens: readonly Token[], index: number): boolean {
  const sense = phraseAt(SENSES, tokens, index)?.meaning;
  return ['exact', 'misplaced', 'place'].includes(String(sense));
}

/** Whether a clue gives one number, and says nothing of misplaced pegs: "2", or "2 correct". */
export function isLoneCount(tokens: readonly Token[]): boolean {
  const [count, ...rest] = readingsOf(withoutIntroduction(tokens))[0] ?? [];
  return typeof count?.sense === 'number' && rest.every(({ sense }) => sense === 'right');
}
