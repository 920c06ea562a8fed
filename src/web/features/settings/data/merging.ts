// The entries that travel in an export, and how each merges into what a browser already has.
import { LEVELS } from '../../../../rules/board.ts';
import { isEmpty } from '../../../../rules/row.ts';
import { storedBoardCopy } from '../../../games/assistant.ts';
import { customBoard } from '../../../games/custom-board.ts';
import { kindOf, placeOf, rulesOf } from '../../../games/kinds.ts';
import { mergeLearning, storedLearning } from '../../../games/lessons.ts';
import { localMatch } from '../../../games/local-match.ts';
import { isFinished } from '../../../games/multiplayer.ts';
import type { Played } from '../../../games/played.ts';
import { mergeLogs, type Progress, storedLog, storedProgress } from '../../../games/puzzles.ts';
import { editorEntry, editorSummary, type SavedEditor } from '../../../games/saved-editors.ts';
import { gameAt } from '../../../games/solo.ts';
import { storedPlan } from '../../../games/table-setup/plan.ts';
import { storedSettings } from '../../../platform/settings.ts';
import { type Entry, entryNames } from '../../../platform/storage/entry.ts';

/** Something in the file that this browser's own data kept out. */
export type LeftOut =
  | { readonly what: 'unfinished' | 'second-try' | 'other-ending'; readonly game: Played }
  | {
      readonly what: 'assistant' | 'settings' | 'puzzle' | 'notes' | 'table-plan' | 'custom-board';
    };

interface Merging {
  /** The names of every finished game, here or in the file. */
  readonly finished: ReadonlySet<string>;
  /** What an entry will hold after the import, as far as that is settled. */
  readonly valueOf: <Value>(entry: Entry<Value>) => Value | null;
  readonly leave: (left: LeftOut) => void;
}

/** Answers with the value to keep. */
type Merge<Value> = (mine: Value | null, theirs: Value | null, merging: Merging) => Value | null;

interface MergeRule {
  readonly entry: Entry<unknown>;
  readonly merge: Merge<unknown>;
}

function rule<Value>(entry: Entry<Value>, merge: Merge<Value>): MergeRule {
  return { entry, merge: merge as Merge<unknown> };
}

const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** The file's value is taken only where this browser has nothing worth keeping. */
function mineFirst<Value>(
  what: Exclude<LeftOut, { game: Played }>['what'],
  isBlank: (value: Value) => boolean = () => false,
): Merge<Value> {
  return (mine, theirs, { leave }) => {
    if (mine === null || isBlank(mine)) return theirs ?? mine;
    if (theirs !== null && !isBlank(theirs) && !isSame(mine, theirs)) leave({ what });
    return mine;
  };
}

/** A day's code or a challenge is over once any game of it is, whatever that game's id. */
function identitiesOf(played: Played): string[] {
  const kind = kindOf(played);
  return [played.record.id, ...(rulesOf(kind).hasOneTry ? [placeOf(kind)] : [])];
}

function movesOf(played: Played): string {
  if ('race' in played) return JSON.stringify(played.record.rounds);
  const rounds = 'game' in played ? [played.record] : played.record.rounds;
  return rounds.flatMap(({ secret, guesses }) => [secret, ...guesses]).join();
}

function mergeGames<Game extends Played>(isBegun: (game: Game) => boolean): Merge<Game> {
  return (mine, theirs, { finished, leave }) => {
    const isOpen = (game: Game | null): game is Game => !!game && !isFinished(game);
    const isLive = (game: Game): boolean => !identitiesOf(game).some((name) => finished.has(name));
    const kept = isOpen(mine) && !isLive(mine) ? null : mine;
    if (!isOpen(theirs) || finished.has(theirs.record.id)) return kept;
    const hasRows = movesOf(theirs).includes(',');
    if (!isLive(theirs)) {
      if (hasRows) leave({ what: 'second-try', game: theirs });
      return kept;
    }
    if (!isOpen(kept) || !isBegun(kept)) return theirs;
    if (kept.record.id === theirs.record.id) {
      if (movesOf(kept).startsWith(movesOf(theirs))) return kept;
      if (movesOf(theirs).startsWith(movesOf(kept))) return theirs;
    }
    if (hasRows) leave({ what: 'unfinished', game: theirs });
    return kept;
  };
}

/** A half-filled row and notes go with the game that they were made in. */
function mergeEditors(place: string): Merge<SavedEditor> {
  const isBlank = ({ draft, notes }: SavedEditor): boolean =>
    isEmpty(draft.row) && notes.length === 0;
  const workOf = (state: SavedEditor | null): unknown => [
    state?.game,
    state?.draft.row,
    state?.notes,
  ];
  return (mine, theirs, { valueOf, leave }) => {
    const id = (/^match\b/.test(place) ? valueOf(localMatch) : valueOf(gameAt(place)))?.record.id;
    const belongs = (state: SavedEditor | null): boolean =>
      id !== undefined && !!state?.game.startsWith(id);
    if (!theirs) return mine;
    if (!mine || (belongs(theirs) && !belongs(mine))) return theirs;
    if (isBlank(mine) && (belongs(theirs) || !belongs(mine))) return theirs;
    if (!isBlank(theirs) && !isSame(workOf(mine), workOf(theirs))) leave({ what: 'notes' });
    return mine;
  };
}

const mergeProgress: Merge<Progress> = (mine, theirs, { leave }) => {
  if (!mine || !theirs) return mine ?? theirs;
  const levels = LEVELS.map((level) => {
    const [here, there] = [mine[level], theirs[level]];
    const open = here?.open ?? there?.open;
    if (there?.open !== undefined && there.open !== open) leave({ what: 'puzzle' });
    return [level, { open, solved: Math.max(here?.solved ?? 0, there?.solved ?? 0) }] as const;
  });
  return { ...mine, ...Object.fromEntries(levels) };
};

const mergeSettings: Merge<Readonly<Record<string, unknown>>> = (mine, theirs, { leave }) => {
  if (!mine || !theirs) return mine ?? theirs;
  const merged = { ...theirs, ...mine };
  if (Object.keys(theirs).some((name) => !isSame(theirs[name], merged[name])))
    leave({ what: 'settings' });
  return merged;
};

const FIXED: Readonly<Record<string, MergeRule>> = {
  settings: rule(storedSettings, mergeSettings),
  match: rule(
    localMatch,
    mergeGames(() => true),
  ),
  'table-plan': rule(storedPlan, mineFirst('table-plan')),
  'custom-board': rule(customBoard, mineFirst('custom-board')),
  assistant: rule(
    storedBoardCopy,
    mineFirst('assistant', ({ rows }) => rows.length === 0),
  ),
  puzzles: rule(storedProgress, mergeProgress),
  'puzzle-log': rule(storedLog, (mine, theirs) => (theirs ? mergeLogs(mine ?? {}, theirs) : mine)),
  learning: rule(storedLearning, (mine, theirs) => (theirs ? mergeLearning(mine, theirs) : mine)),
};

/** Undefined for what stays in its browser, such as the key to a seat in an online room. */
export function mergeRule(name: string): MergeRule | undefined {
  const [, kind, place = ''] = /^(game|desk)\.([\w-]+)$/.exec(name) ?? [];
  if (kind === 'desk') return rule(editorEntry(place), mergeEditors(place));
  if (kind === 'game') {
    return rule(
      gameAt(place),
      mergeGames(
        ({ record, game }) =>
          game.rows.length > 0 || editorSummary(place, record.id, game.board).hasPegs,
      ),
    );
  }
  return Object.hasOwn(FIXED, name) ? FIXED[name] : undefined;
}

export interface ImportPlan {
  readonly changes: ReadonlyMap<Entry<unknown>, unknown>;
  readonly left: readonly LeftOut[];
}

/** Works out what an import would store and what it would leave in the file. It changes nothing. */
export function planImport(
  file: { readonly games: readonly Played[]; readonly entries: ReadonlyMap<string, unknown> },
  gamesHere: readonly Played[],
): ImportPlan {
  const changes = new Map<Entry<unknown>, unknown>();
  const left: LeftOut[] = [];
  const here = new Map(gamesHere.map((game) => [game.record.id, game]));
  for (const game of file.games) {
    const namesake = here.get(game.record.id);
    if (namesake && movesOf(namesake) !== movesOf(game)) left.push({ what: 'other-ending', game });
  }
  const merging: Merging = {
    finished: new Set([...gamesHere, ...file.games].flatMap(identitiesOf)),
    valueOf: <Value>(entry: Entry<Value>) =>
      changes.has(entry) ? (changes.get(entry) as Value | null) : entry.read(),
    leave: (more) => left.push(more),
  };
  // Editors go last: which one to keep depends on which game was kept.
  const names = [...new Set([...file.entries.keys(), ...entryNames('')])].sort(
    (one, other) => +one.startsWith('desk.') - +other.startsWith('desk.'),
  );
  for (const name of names) {
    const found = mergeRule(name);
    if (!found) continue;
    const mine = found.entry.read();
    const merged = found.merge(mine, file.entries.get(name) ?? null, merging);
    if (merged !== mine) changes.set(found.entry, merged);
  }
  return { changes, left };
}
