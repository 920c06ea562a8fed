import { couldBeSecret } from '../../coach/guard.ts';
import type { Board } from '../../rules/board.ts';
import { type RecordNotes, soloRecord } from '../../rules/record/record.ts';
import { unwrap } from '../../rules/result.ts';
import type { Row } from '../../rules/row.ts';
import { randomSecret } from '../../rules/secret.ts';
import { playSolo, type SoloGame, type SoloMove, startSolo } from '../../rules/solo.ts';
import { secureRandom } from '../../system/secure-random.ts';
import { type Codec, entry, type Entry, entryNames } from '../platform/storage/entry.ts';
import { keepRecord } from './archive.ts';
import { type Help, helpOf } from './help.ts';
import { kindOf, rulesOf } from './kinds.ts';
import { decodeSolo, type PlayedSolo, startNotes, type StoredNotes } from './played.ts';
import { clearEditor, editorSummary } from './saved-editors.ts';

const GAME = 'game.';

function played(game: SoloGame, notes: StoredNotes): PlayedSolo {
  const finish = game.status === 'playing' ? {} : { finishedAt: new Date().toISOString() };
  return { game, record: { ...soloRecord(game, { ...notes, ...finish }), id: notes.id } };
}

/** Two tabs that confirm in the same instant cannot see each other's row; both rows are kept. */
function reconcile(theirs: PlayedSolo, mine: PlayedSolo): PlayedSolo {
  if (theirs.record.id !== mine.record.id) return theirs;
  const lost = mine.record.guesses.filter((row) => !theirs.record.guesses.includes(row));
  const game = lost.reduce((state, row) => {
    const next = playSolo(state, { type: 'guess', row });
    return next.ok ? next.value : state;
  }, theirs.game);
  if (game === theirs.game) return theirs;
  const merged = played(game, theirs.record);
  if (game.status !== 'playing') keepRecord(merged.record);
  return merged;
}

const codec: Codec<PlayedSolo> = {
  decode: decodeSolo,
  encode: ({ record }) => record,
  reconcile,
};

/** The latest game of a place. A finished one stays until the next begins, for other tabs to see. */
export function gameAt(place: string): Entry<PlayedSolo> {
  return entry(GAME + place, codec);
}

export function beginGame(place: string, game: SoloGame, notes: RecordNotes = {}): void {
  gameAt(place).write(played(game, { ...startNotes(), ...notes }));
}

/** Looking at a board is not beginning it: call this before any change, and a game dates from the first. */
export function redateIfUntouched(place: string): void {
  if (gameAt(place).current.peek()?.game.rows.length) return;
  const stored = gameAt(place).read();
  if (stored?.game.status !== 'playing' || stored.game.rows.length > 0 || 'help' in stored.record)
    return;
  const { record, game } = stored;
  const notes = { ...startNotes(), id: record.id };
  if (record.localDate === notes.localDate || editorSummary(place, record.id, game.board).hasPegs)
    return;
  beginGame(place, game, { ...record, ...notes });
}

export function randomGame(board: Board): SoloGame {
  return unwrap(startSolo(board, randomSecret(board, secureRandom)));
}

/** Notes in the record of a game in play that it had help. */
export function noteHelp(place: string, change: (help: Help) => Help): void {
  redateIfUntouched(place);
  const stored = gameAt(place).read();
  if (stored?.game.status !== 'playing') return;
  gameAt(place).write({
    ...stored,
    record: { ...stored.record, help: change(helpOf(stored.record)) },
  });
}

/** The same rows against another secret. Null unless every clue stays true. */
function withSecret(game: SoloGame, secret: Row): SoloGame | null {
  return couldBeSecret(game, secret) ? { ...game, secret } : null;
}

/**
 * Plays a move on the stored game, after a slippery code has moved to `secret`. Null when another
 * tab has ended or replaced the game meanwhile.
 */
export function playAt(place: string, id: string, move: SoloMove, secret?: Row): PlayedSolo | null {
  redateIfUntouched(place);
  const stored = gameAt(place).read();
  const game =
    stored?.record.id === id ? withSecret(stored.game, secret ?? stored.game.secret) : null;
  const next = game && playSolo(game, move);
  if (!stored || !next?.ok) {
    gameAt(place).write(stored);
    return null;
  }
  const result = played(next.value, stored.record);
  if (result.game.status !== 'playing') {
    keepRecord(result.record);
    clearEditor(place);
  }
  gameAt(place).write(result);
  return result;
}

export function storedGames(): (PlayedSolo & { readonly place: string })[] {
  return entryNames(GAME).flatMap((place) => {
    const stored = gameAt(place).current.value;
    return stored ? [{ ...stored, place }] : [];
  });
}

export interface Unfinished extends PlayedSolo {
  readonly place: string;
  readonly touchedAt: number;
}

/** The games that have been begun and not ended, the latest first. */
export function unfinishedGames(): Unfinished[] {
  return storedGames()
    .map((stored) => ({
      ...stored,
      ...editorSummary(stored.place, stored.record.id, stored.game.board),
    }))
    .filter(({ game, hasPegs }) => game.status === 'playing' && (hasPegs || game.rows.length > 0))
    .sort((one, other) => other.touchedAt - one.touchedAt);
}

/** Days and challenges each have a place of their own, which would otherwise pile up for ever. */
export function forgetFinishedTries(): void {
  for (const stored of storedGames()) {
    if (stored.game.status !== 'playing' && rulesOf(kindOf(stored)).hasOneTry)
      gameAt(stored.place).write(null);
  }
}
