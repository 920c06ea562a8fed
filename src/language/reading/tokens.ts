/** How firmly two tokens are set apart, from not at all to a bar, a tab or a bracket. */
export const GAP = { none: 0, hyphen: 1, space: 2, comma: 3, firm: 4 } as const;
export type Gap = (typeof GAP)[keyof typeof GAP];

export interface Token {
  /** Empty slots, `_` and `?`, stay inside the digits or the word that they touch. */
  readonly kind: 'digits' | 'word' | 'symbol';
  readonly text: string;
  /** The text as `fold` leaves it. */
  readonly key: string;
  /** What stands between the token before and this one. */
  readonly separator: string;
  readonly gap: Gap;
}

// eslint-disable-next-line no-control-regex -- a terminal's colours, and the end of a DOS file
const UNSEEN = /\x1b\[[\d;]*m|\x1a|\u20e3|\p{Default_Ignorable_Code_Point}/gu;
const QUOTES = /["'`‘’‚“”„«»‹›]/g;
const SEPARATOR = String.raw`[\s,;:=|/()[\]{}>→⇒、*\p{Pd}]`;

// A minus sign is kept with its number, so that "2 -1" is refused and not read as 2 and 1.
const TOKEN = new RegExp(
  String.raw`(${SEPARATOR}*?)(?:(?<beforeMinus>[\s,;:=|([])-\d+|(?<digits>[_?]*\d[\d_?]*)` +
    String.raw`|(?<word>[\p{L}\p{M}_?]+)|(?!${SEPARATOR})[^])`,
  'guy',
);

/** Text without the differences that change nothing: letter case and accents. */
export function fold(text: string): string {
  return text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').replace(/[đð]/g, 'd');
}

/** A line in one Unicode form, without its quotes, its bullet and its final full stop. */
export function tidy(line: string): string {
  return line
    .replace(UNSEEN, '')
    .replace(QUOTES, '')
    .normalize('NFKC')
    .trim()
    .replace(/^[-*•>]\s+/, '')
    .replace(/(^|[^.!])[.!]+$/, '$1');
}

function gapOf(separator: string): Gap {
  if (/[\t;:=|()[\]{}>→⇒]/.test(separator)) return GAP.firm;
  if (/[,/、]/.test(separator)) return GAP.comma;
  if (/\s/.test(separator)) return GAP.space;
  return separator === '' ? GAP.none : GAP.hyphen;
}

export function tokenise(line: string): Token[] {
  return Array.from(line.matchAll(TOKEN), ({ 0: match, 1: gap = '', groups }) => {
    const separator = gap + (groups?.beforeMinus ?? '');
    const text = match.slice(separator.length);
    const kind = groups?.digits ? 'digits' : groups?.word ? 'word' : 'symbol';
    return { kind, text, key: fold(text), separator, gap: gapOf(separator) };
  });
}

/** The tokens as they were typed, for quoting in an error. */
export function textOf(tokens: readonly Token[]): string {
  return tokens.map(({ separator, text }, index) => (index ? separator + text : text)).join('');
}

export function isNumber(token: Token | undefined): token is Token {
  return token !== undefined && /^\d+$/.test(token.key);
}
