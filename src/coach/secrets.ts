import type { BoardSize } from '../rules/board.ts';
import type { ScoredRow } from '../rules/clue.ts';
import { ok } from '../rules/result.ts';
import { slotsOf, type Colour, type Row } from '../rules/row.ts';
import { checkRows, checkSolvable } from '../solver/checks.ts';
import { allSecrets, decodeRow, encodeClue, encodeRow, type ClueCode } from '../solver/code.ts';
import type { Finding, PublicGame } from './types.ts';

/** A secret, as its place in a `SecretTable`. */
export type SecretIndex = number;

/** The pegs of a secret, whatever their order. */
export interface Mix {
  /** By colour. */
  readonly counts: readonly number[];
  /** A bit for each colour that it holds. */
  readonly colours: number;
}

const NO_MIX: Mix = { counts: [], colours: 0 };
const LOW_BITS = 0x11111111;

/**
 * Every secret of a board, lowest first. The solver only follows secrets that fit; proofs and
 * suspects are about those that do not. A clue's total depends on the mix alone, and a million
 * secrets share 5,005 mixes, so scoring one secret takes a look-up and a few bit operations.
 */
export class SecretTable {
  readonly board: BoardSize;
  readonly all: Int32Array;
  /** The same secrets with each mix together, so that a pass over them meets a mix only once. */
  readonly byMix: Int32Array;
  readonly mixes: Mix[] = [];
  private readonly codes: Int32Array;
  private readonly mixIndexes: Uint16Array;

  constructor(board: BoardSize) {
    this.board = board;
    this.codes = new Int32Array(allSecrets(board));
    this.all = new Int32Array(this.codes.length);
    this.mixIndexes = new Uint16Array(this.codes.length);
    const keys = mixKeys(board, this.codes);
    const indexByKey = new Map<number, number>();
    keys.forEach((key, secret) => {
      let index = indexByKey.get(key);
      if (index === undefined) {
        index = this.mixes.push(mixOfRow(board, this.rowOf(secret))) - 1;
        indexByKey.set(key, index);
      }
      this.all[secret] = secret;
      this.mixIndexes[secret] = index;
    });
    this.byMix = orderByKey(this.mixIndexes, this.mixes.length);
  }

  rowOf(secret: SecretIndex): Row {
    return decodeRow(this.board, this.codes[secret] ?? 0);
  }

  colourAt(secret: SecretIndex, slot: number): Colour {
    return ((this.codes[secret] ?? 0) >> (4 * (this.board.pegs - 1 - slot))) & 15;
  }

  mixOf(secret: SecretIndex): Mix {
    return this.mixes[this.mixIndexes[secret] ?? 0] ?? NO_MIX;
  }

  /** By mix, the marks that a guess earns: exact and misplaced together. */
  marksOf(guess: Row): number[] {
    const { counts } = mixOfRow(this.board, guess);
    return this.mixes.map((mix) =>
      counts.reduce((marks, count, colour) => marks + Math.min(count, mix.counts[colour] ?? 0), 0),
    );
  }

  /** Scores one guess against any secret. */
  scorer(guess: Row): (secret: SecretIndex) => ClueCode {
    const { codes, mixIndexes } = this;
    const { pegs } = this.board;
    const [code, marks] = [encodeRow(this.board, guess), this.marksOf(guess)];
    return (secret) =>
      clueFrom(pegs, (codes[secret] ?? 0) ^ code, marks[mixIndexes[secret] ?? 0] ?? 0);
  }

  /** Sets a bit for each secret that does not fit a row. Far quicker than a `scorer` for them all. */
  markMisfits(row: ScoredRow, bits: Int32Array, bit: number): void {
    const { codes, mixIndexes } = this;
    const { pegs } = this.board;
    const [code, clue] = [encodeRow(this.board, row.guess), this.clueOf(row)];
    const marks = Uint8Array.from(this.marksOf(row.guess));
    for (let secret = 0; secret < codes.length; secret++) {
      const given = clueFrom(
        pegs,
        (codes[secret] ?? 0) ^ code,
        marks[mixIndexes[secret] ?? 0] ?? 0,
      );
      // Without a branch, which the processor could not predict.
      const differs = given ^ clue;
      bits[secret] = (bits[secret] ?? 0) | (((differs | -differs) >>> 31) << bit);
    }
  }

  /** A row's clue as `scorer` gives it, or a number that it never gives. */
  clueOf(row: ScoredRow): ClueCode {
    return row.exact + row.misplaced <= this.board.pegs ? encodeClue(row) : -1;
  }

  /** Those of some secrets that fit every row. */
  fitting(rows: readonly ScoredRow[], secrets: Int32Array = this.all): Int32Array {
    for (const row of rows) {
      if (secrets.length === 0) break;
      const [clueFor, clue] = [this.scorer(row.guess), this.clueOf(row)];
      secrets = keepSecrets(secrets, (secret) => clueFor(secret) === clue);
    }
    return secrets;
  }
}

/** For each code a number that only its mix has: its counts, as digits in base pegs + 1. */
function mixKeys({ pegs, colours }: BoardSize, codes: Int32Array): Int32Array {
  const weights = Int32Array.from({ length: colours }, (_, colour) => (pegs + 1) ** colour);
  const keys = new Int32Array(codes.length);
  for (let at = 0; at < codes.length; at++) {
    let key = 0;
    for (let slot = 0, code = codes[at] ?? 0; slot < pegs; slot++, code >>>= 4)
      key += weights[code & 15] ?? 0;
    keys[at] = key;
  }
  return keys;
}

/** A clue from the bits in which two codes differ, and the marks that their mixes share. */
function clueFrom(pegs: number, differs: number, marks: number): ClueCode {
  // Fold each slot's four bits into its lowest, then add those up in the top slot.
  differs |= differs >>> 1;
  differs |= differs >>> 2;
  const exact = pegs - (Math.imul(differs & LOW_BITS, LOW_BITS) >>> 28);
  return (exact << 4) | (marks - exact);
}

/** The places of some small keys, in the order of the keys: a counting sort. */
function orderByKey(keys: Uint16Array, keyCount: number): Int32Array {
  const next = new Int32Array(keyCount + 1);
  for (let at = 0; at < keys.length; at++) {
    const after = (keys[at] ?? 0) + 1;
    next[after] = (next[after] ?? 0) + 1;
  }
  for (let key = 1; key < keyCount; key++) next[key] = (next[key] ?? 0) + (next[key - 1] ?? 0);
  const order = new Int32Array(keys.length);
  for (let at = 0; at < keys.length; at++) {
    const key = keys[at] ?? 0;
    order[next[key] ?? 0] = at;
    next[key] = (next[key] ?? 0) + 1;
  }
  return order;
}

/** A typed array's own `filter` is several times slower. */
export function keepSecrets(
  secrets: Int32Array,
  keeps: (secret: SecretIndex) => boolean,
): Int32Array {
  const kept = new Int32Array(secrets.length);
  let length = 0;
  for (let at = 0; at < secrets.length; at++) {
    const secret = secrets[at] ?? 0;
    if (keeps(secret)) kept[length++] = secret;
  }
  return kept.subarray(0, length);
}

export function mixOfRow({ colours }: BoardSize, row: Row): Mix {
  const slots = slotsOf(row);
  const counts = Array.from(
    { length: colours },
    (_, colour) => slots.filter((slot) => slot === colour).length,
  );
  return { counts, colours: counts.reduce((bits, count, at) => bits | (+(count > 0) << at), 0) };
}

let latest: SecretTable | undefined;

/** Checks a board and its rows, and gives the board's table. The latest table is kept. */
export function openTable({ board, rows }: PublicGame): Finding<SecretTable> {
  const size = checkSolvable(board);
  if (!size.ok) return size;
  const checked = checkRows(board, rows);
  if (!checked.ok) return checked;
  const sizes = ['pegs', 'colours', 'repeats'] as const;
  if (!latest || sizes.some((field) => latest?.board[field] !== size.value[field])) {
    latest = new SecretTable(size.value);
  }
  return ok(latest);
}
