import { randomBelow, type Random } from '../rules/random.ts';

/** No vowels, so that a code spells no word, and nothing that looks like 0 or 1. */
const ALPHABET = 'BCDFGHJKMNPQRSTVWXZ23456789';
const LENGTH = 8;
const CODE = new RegExp(`^[${ALPHABET}]{${LENGTH}}$`);

export function randomRoomCode(random: Random): string {
  return Array.from({ length: LENGTH }, () => ALPHABET[randomBelow(random, ALPHABET.length)]).join(
    '',
  );
}

/** Reads a code as people pass it on: in either case, with dashes or spaces, or in its link. */
export function readRoomCode(text: string): string | null {
  const typed = /#\/room\/([\w-]+)/.exec(text)?.[1] ?? text;
  const code = typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}]/gu, '')
    .toUpperCase();
  return CODE.test(code) ? code : null;
}

export function showRoomCode(code: string): string {
  return `${code.slice(0, LENGTH / 2)}-${code.slice(LENGTH / 2)}`;
}
