// Who can sit at a game: the names that are accepted, how a stored one is drawn, and a computer's skills.
import { ok, refuse, type Result } from './result.ts';

const NAME_LIMIT = 24;

/** Room for 24 of the longest emoji, but not for one letter under thousands of accents. */
const CODE_UNIT_LIMIT = NAME_LIMIT * 16;
const INVISIBLE = /[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu;

/** Two names with the same key would look alike on a score sheet. */
function nameKey(name: string): string {
  const spaced = name.normalize('NFKC').replace(/\s/g, ' ');
  return spaced.replace(INVISIBLE, '').replace(/ +/g, ' ').trim().toLowerCase();
}

function isTooLong(name: string): boolean {
  if (name.length <= NAME_LIMIT) return false;
  return (
    name.length > CODE_UNIT_LIMIT || [...new Intl.Segmenter().segment(name)].length > NAME_LIMIT
  );
}

/** What every stored name has passed. It must never get stricter, or records would stop opening. */
export function checkStoredNames(typed: readonly string[]): Result<readonly string[]> {
  const names = typed.map((name) => name.trim());
  const taken = new Set<string>();
  for (const [seat, name] of names.entries()) {
    if (isTooLong(name)) return refuse({ code: 'name-too-long', seat, max: NAME_LIMIT });
    const key = nameKey(name);
    if (key === '') return refuse({ code: 'name-empty', seat });
    if (taken.has(key)) return refuse({ code: 'name-taken', seat });
    taken.add(key);
  }
  return ok(names);
}

/** Characters that count as symbols, and draw nothing. */
const BLANK = /[\u2800\ufffc\u{1d159}]/gu;
/** No script puts more than four accents on a letter. */
const PILED_ACCENTS = /((?:[\p{Mn}\p{Me}]\p{Cf}*){4})[\p{Mn}\p{Me}][\p{Mn}\p{Me}\p{Cf}]*/gu;
/** A flag, an emoji of several people, or one character; each with its accents. */
const GLYPH =
  /(?:\p{RI}{2}|\p{ExtPict}(?:[\p{EMod}\p{VS}]|\u200d\p{ExtPict}){0,6}|[^])[\p{Mn}\p{Me}\p{Cf}]*/gu;
/** In letters. Above 24, since a character of an Indian script may join several. */
const WIDTH_LIMIT = 40;

function glyphsOf(name: string): string[] {
  return name.match(GLYPH) ?? [];
}

/** A few characters are whole phrases, long dashes or cuneiform signs. */
function widthOf(glyph: string): number {
  if (glyph.startsWith('\ufdfd')) return 25;
  return /^[\u0bf5\u0bf8\u2e3a\u2e3b\ua9c5\ufdfa\ufdfb\p{Script=Cuneiform}]/u.test(glyph) ? 5 : 1;
}

function isBlank(name: string): boolean {
  return /^[\p{M}\p{Cf} ]*$/u.test(nameKey(name.replace(BLANK, '')));
}

/** The name itself, unless it would draw over its neighbours. */
function fitted(name: string): string {
  const flat = name.replace(PILED_ACCENTS, '$1');
  const glyphs = glyphsOf(flat.normalize('NFC'));
  let width = 0;
  const end = glyphs.findIndex((glyph) => (width += widthOf(glyph)) > WIDTH_LIMIT);
  return end < 0 ? flat : `${glyphs.slice(0, end).join('')}…`;
}

/** A stored name as a page or a terminal draws it: never blank, and never over its neighbours. */
export function drawnName(name: string): string {
  return isBlank(name) ? '?' : fitted(name);
}

/** About what the narrowest place for a name shows of it. */
const ALWAYS_SHOWN = 3;

/**
 * Splits a name into the start that it shares with another, which may be cut short, and the rest,
 * which tells the two apart. The start is empty if a few letters are enough.
 */
export function splitName(name: string, others: readonly string[]): [string, string] {
  const glyphs = glyphsOf(name);
  const sharedWith = (other: string): number => {
    const theirs = glyphsOf(other);
    return glyphs.findIndex((glyph, at) => glyph.toLowerCase() !== theirs[at]?.toLowerCase());
  };
  const shared = Math.max(0, ...others.map(sharedWith));
  if (shared < ALWAYS_SHOWN) return ['', name];
  const word = glyphs.lastIndexOf(' ', shared) + 1;
  const cut = word > 0 && shared - word <= 1 ? word : shared;
  return [glyphs.slice(0, cut).join(''), glyphs.slice(cut).join('')];
}

/** Checks the name of someone who sits down after these players, and trims it. */
export function checkName(typed: string, seated: readonly string[] = []): Result<string> {
  const [name, seat] = [typed.trim(), seated.length];
  const bare = name.replace(/\p{Cc}/gu, '');
  if (isTooLong(name) || fitted(bare) !== bare) {
    return refuse({ code: 'name-too-long', seat, max: NAME_LIMIT });
  }
  if (isBlank(name)) return refuse({ code: 'name-empty', seat });
  const looksLike = (other: string): boolean =>
    nameKey(other.replace(BLANK, ' ')) === nameKey(name.replace(BLANK, ' '));
  return seated.some(looksLike) ? refuse({ code: 'name-taken', seat }) : ok(name);
}

/** How well a computer player plays, weakest first. */
export const SKILLS = ['casual', 'steady', 'expert'] as const;
export type Skill = (typeof SKILLS)[number];
