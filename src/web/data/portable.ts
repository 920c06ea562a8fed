// The entries that travel in an export, and how each merges into what a browser already has.
import { LEVELS } from '../../rules/board.ts';
import { storedNotebook } from '../assistant/notebook.ts';
import { storedProgress, type Progress } from '../puzzles/progress.ts';
import { storedSettings } from '../settings/settings.ts';
import { customBoard } from '../solo/custom-board.ts';
import { gameAt } from '../solo/games.ts';
import { deskEntry, deskSummary } from '../storage/desks.ts';
import type { Entry } from '../storage/entry.ts';
import { isFinished, type Played, type StoredRecord } from '../storage/played.ts';
import { sitting } from '../table/local/sitting.ts';
import { storedPlan } from '../table/setup/plan.ts';

/** The names of every finished game, here or in the file. */
type Finished = ReadonlySet<string>;

export interface Portable {
  readonly entry: Entry<unknown>;
  /** The value to keep; `clash` keeps this browser's game although the file has another. */
  readonly merge: (mine: unknown, theirs: unknown, finished: Finished) => unknown;
}

export const CLASH = Symbol('clash');

function portable<Value>(
  entry: Entry<Value>,
  merge: (
    mine: Value | null,
    theirs: Value | null,
    finished: Finished,
  ) => Value | null | typeof CLASH = (mine, theirs) => mine ?? theirs,
): Portable {
  return { entry, merge: merge as Portable['merge'] };
}

/** A day's code or a challenge is over once any game of it is, whatever that game's id. */
export function identitiesOf({ id, daily, challenge }: StoredRecord): string[] {
  return [id, daily, challenge].filter((name) => typeof name === 'string');
}

function movesOf(played: Played): string {
  const rounds = 'game' in played ? [played.record] : played.record.rounds;
  return rounds.flatMap(({ secret, guesses }) => [secret, ...guesses]).join();
}

function mergeGames<Game extends Played>(isBegun: (game: Game) => boolean) {
  return (
    mine: Game | null,
    theirs: Game | null,
    finished: Finished,
  ): Game | null | typeof CLASH => {
    const isLive = (game: Game | null): game is Game =>
      !!game && !isFinished(game) && !identitiesOf(game.record).some((name) => finished.has(name));
    if (!isLive(theirs)) return mine && !isFinished(mine) && !isLive(mine) ? null : mine;
    if (!isLive(mine) || !isBegun(mine)) return theirs;
    if (mine.record.id !== theirs.record.id) return movesOf(theirs).includes(',') ? CLASH : mine;
    if (movesOf(mine).startsWith(movesOf(theirs))) return mine;
    return movesOf(theirs).startsWith(movesOf(mine)) ? theirs : CLASH;
  };
}

function mergeProgress(mine: Progress | null, theirs: Progress | null): Progress | null {
  if (!mine || !theirs) return mine ?? theirs;
  const levels = LEVELS.map((level) => {
    const [here, there] = [mine[level], theirs[level]];
    return [
      level,
      { open: here?.open ?? there?.open, solved: Math.max(here?.solved ?? 0, there?.solved ?? 0) },
    ] as const;
  });
  return { ...mine, ...Object.fromEntries(levels) };
}

const FIXED: Readonly<Record<string, Portable>> = {
  settings: portable(storedSettings, (mine, theirs) => (mine ?? theirs) && { ...theirs, ...mine }),
  match: portable(
    sitting,
    mergeGames(() => true),
  ),
  'table-plan': portable(storedPlan),
  'custom-board': portable(customBoard),
  assistant: portable(storedNotebook, (mine, theirs) =>
    mine?.rows.length ? mine : (theirs ?? mine),
  ),
  puzzles: portable(storedProgress, mergeProgress),
};

/** Undefined for what stays in its browser, such as the key to a seat in an online room. */
export function portableEntry(name: string): Portable | undefined {
  const [, kind, place = ''] = /^(game|desk)\.([\w-]+)$/.exec(name) ?? [];
  if (kind === 'desk') {
    return portable(deskEntry(place), (mine, theirs) => {
      const id = (place === 'match' ? sitting : gameAt(place)).read()?.record.id;
      const belongs = (desk: typeof mine): boolean =>
        id !== undefined && !!desk?.game.startsWith(id);
      return belongs(theirs) && !belongs(mine) ? theirs : (mine ?? theirs);
    });
  }
  if (kind === 'game') {
    return portable(
      gameAt(place),
      mergeGames(
        ({ record, game }) =>
          game.rows.length > 0 || deskSummary(place, record.id, game.board).hasPegs,
      ),
    );
  }
  return Object.hasOwn(FIXED, name) ? FIXED[name] : undefined;
}
