// The race, as a room plays it: the rules, with the server's clock and its host's word.
import type { Refusal } from '../../protocol/refusal.ts';
import type { RaceAction, RaceWish, TurnMark } from '../../protocol/requests.ts';
import type { RaceRoomOptions } from '../../protocol/view.ts';
import { boardSpec } from '../../rules/board.ts';
import { paletteOf } from '../../rules/palette.ts';
import {
  awaitedSetters,
  beginRound,
  cutShort,
  endRound,
  type Field,
  hasRacers,
  openRound,
  playBoard,
  recipientOf,
  reseat,
  setSecret,
} from '../../rules/race/play.ts';
import { type Race, raceRules, seatLimits, stageOf, startRace } from '../../rules/race/race.ts';
import { type RaceRecord, raceRecord, replayRace } from '../../rules/race/record.ts';
import { raceView } from '../../rules/race/view.ts';
import { ok, refuse, type Result, unwrap } from '../../rules/result.ts';
import { randomId, secureRandom } from '../../system/secure-random.ts';
import type { RoomGame, Table } from './game.ts';
import { canComputersPlay, nextEvent } from './race-pace.ts';

interface RaceState {
  readonly race: Race;
  /** When the latest round began. */
  readonly startedAt: number;
  /** The seats that have changed browsers during this round, or while it was being set. */
  readonly sealed: readonly number[];
}

type RaceMove = RaceAction & { readonly type: 'secret' | 'guess' | 'give-up' | 'next' | 'end' };
type Wish = RaceWish & { readonly open?: boolean | undefined };

const STALE = refuse({ code: 'stale-turn' });

function fieldOf({ players }: Table): Field {
  return players.map(({ left, computer }) => (left ? 'absent' : computer ? 'computer' : 'person'));
}

function withRace(state: RaceState, race: Race, { now }: Table): RaceState {
  const hasBegun = race.rounds.length > state.race.rounds.length;
  const isAtRest = stageOf(race) === 'between' || stageOf(race) === 'finished';
  return {
    race,
    startedAt: hasBegun ? now : state.startedAt,
    sealed: isAtRest ? [] : state.sealed,
  };
}

function isStale(
  race: Race,
  seat: number,
  type: RaceMove['type'],
  at: TurnMark,
  table: Table,
): boolean {
  if ((at.match ?? table.match) !== table.match) return true;
  if (type === 'secret') return at.round !== race.rounds.length;
  const board = race.rounds.at(-1)?.boards[seat];
  if (at.round !== race.rounds.length - 1) return true;
  return type === 'guess' && !!board && at.row !== board.game.rows.length;
}

function pressOn(race: Race, field: Field): Result<Race, Refusal> {
  const stage = stageOf(race);
  if (stage !== 'playing' && stage !== 'finished' && !hasRacers(race, field))
    return refuse({ code: 'no-racers' });
  if (stage === 'between') return ok(openRound(race, field, secureRandom));
  return stage === 'setting' ? ok(beginRound(race, field, secureRandom)) : endRound(race);
}

function played(
  { race, startedAt }: RaceState,
  seat: number,
  move: RaceMove,
  table: Table,
): Result<Race, Refusal> {
  if (move.type === 'next' || move.type === 'end') {
    if (seat !== table.host) return refuse({ code: 'not-host' });
    if (move.type === 'end') return cutShort(race);
    const { rounds = race.rounds.length, stage = stageOf(race) } = move.from ?? {};
    const isCurrent = rounds === race.rounds.length && stage === stageOf(race);
    return isCurrent ? pressOn(race, fieldOf(table)) : STALE;
  }
  if (move.at && isStale(race, seat, move.type, move.at, table)) return STALE;
  if (move.type === 'secret') return setSecret(race, seat, move.row, fieldOf(table), secureRandom);
  const ms = Math.max(0, table.now - startedAt);
  // The schedule may be a moment late, or just starting, and a row must not slip in before it.
  if (stageOf(race) === 'playing' && ms >= (race.seconds ?? Infinity) * 1000) {
    return refuse({ code: 'round-over' });
  }
  return playBoard(
    race,
    seat,
    move.type === 'give-up' ? move : { type: 'guess', row: move.row },
    ms,
  );
}

/** A lobby's names have passed, and its size is for `start` to judge. */
function unstarted(options: RaceRoomOptions, { players, host }: Table): Race {
  const race = unwrap(startRace({ ...options, players: [] }));
  const setter = options.codes === 'host' ? host : null;
  return { ...race, players: players.map(({ name }) => name), setter };
}

export const raceGame: RoomGame<RaceRoomOptions, RaceState, Wish, RaceMove> = {
  manners: (options) => ({
    kind: options.open ? 'open' : options.codes === 'each-other' ? 'duel' : 'race',
    seats: seatLimits(options),
    isHosted: true,
    takesDays: options.open,
  }),

  changeOptions(wish, options) {
    const { board = options?.board ?? 'medium', length = options?.length } = wish;
    const { codes = options?.codes, seconds = options?.seconds, open = options?.open } = wish;
    const rules = raceRules({
      board: board as RaceRoomOptions['board'],
      length,
      codes,
      seconds,
      open,
    });
    return rules.ok ? ok({ ...rules.value, board: boardSpec(rules.value.board) }) : rules;
  },

  start(options, table) {
    const { min, max } = seatLimits(options);
    const race = unstarted(options, table);
    const { length } = race.players;
    if (length < min || length > max) return refuse({ code: 'racer-count', min, max });
    if (table.players.some(({ computer }) => computer) && !canComputersPlay(race.board)) {
      return refuse({ code: 'too-hard-for-computers' });
    }
    return ok({
      race: openRound(race, fieldOf(table), secureRandom),
      startedAt: table.now,
      sealed: [],
    });
  },

  play(state, seat, move, table) {
    const race = played(state, seat, move, table);
    if (race.ok) return ok(withRace(state, race.value, table));
    return 'colour' in race.error
      ? refuse({ ...race.error, palette: paletteOf(state.race.board) })
      : race;
  },

  viewFor(options, state, seat, table) {
    const race = state?.race ?? unstarted(options, table);
    const isSealed = seat !== null && state?.sealed.includes(seat);
    const setters = state ? awaitedSetters(race, fieldOf(table)) : [];
    const setsFor =
      seat !== null && setters.includes(seat) ? recipientOf(race, fieldOf(table), seat) : null;
    return { race: raceView(race, { seat, isSealed }), options, setters, setsFor };
  },

  awaited({ race }, table) {
    const stage = stageOf(race);
    if (stage === 'playing') {
      const boards = race.rounds.at(-1)?.boards ?? [];
      return boards.flatMap((board, seat) => (board?.game.status === 'playing' ? [seat] : []));
    }
    const setters = awaitedSetters(race, fieldOf(table));
    return stage === 'between' && setters.length === 0 && table.host !== null
      ? [table.host]
      : setters;
  },

  reseat(state, former, table) {
    const players = table.players.map(({ name }) => name);
    const race = reseat(state.race, { players, former, field: fieldOf(table) }, secureRandom);
    const sealed = former.flatMap((from, seat) => (state.sealed.includes(from) ? [seat] : []));
    return withRace({ ...state, sealed }, race, table);
  },

  phaseOf: ({ race }) => `${race.rounds.length} ${stageOf(race)}`,

  roundStart: ({ race, startedAt }) =>
    stageOf(race) === 'playing' && !race.open ? startedAt : null,

  dueAt({ race, startedAt }, table, pauseMs) {
    const event = nextEvent(race, table.players, pauseMs);
    if (!event) return null;
    const onTime = startedAt + event.ms;
    return event.keepsPeopleWaiting ? Math.min(onTime, table.waitingSince + pauseMs / 4) : onTime;
  },

  async whenDue({ race }, table, workers, pauseMs) {
    const event = nextEvent(race, table.players, pauseMs);
    if (!event) return () => STALE;
    const { turn } = event;
    const row =
      turn &&
      unwrap(
        await workers.run('computerRow', { ...turn.game, skill: turn.skill, seed: randomId() }),
      );
    return (latest, now) => {
      const due = nextEvent(latest.race, now.players, pauseMs);
      const isSame = now.match === table.match && latest.race.rounds.length === race.rounds.length;
      if (!isSame || due?.ms !== event.ms || due.turn?.seat !== turn?.seat) return STALE;
      const next =
        turn && row
          ? playBoard(latest.race, turn.seat, { type: 'guess', row }, event.ms)
          : endRound(latest.race);
      return next.ok ? ok(withRace(latest, next.value, now)) : next;
    };
  },

  // Otherwise a racer could ask for the seat of someone who knows the secret, and look.
  handOver(state, seat) {
    const { open, rounds, chosen } = state.race;
    const round = rounds.at(-1);
    const knows =
      round?.over === false
        ? round.boards[seat]?.game.status === 'won' ||
          round.boards.some((board) => board?.setBy === seat)
        : !!chosen?.[seat];
    return knows && !open ? { ...state, sealed: [...new Set([...state.sealed, seat])] } : state;
  },

  isOver: ({ race }) => stageOf(race) === 'finished',

  recordOf: ({ race }, notes) => raceRecord(race, notes),

  store: (state) => ({ ...state, race: raceRecord(state.race), chosen: state.race.chosen }),

  restore(stored) {
    const { chosen, ...state } = stored as Omit<RaceState, 'race'> &
      Pick<Race, 'chosen'> & { readonly race: RaceRecord };
    const race = replayRace(state.race);
    return race.ok ? { ...state, race: { ...race.value, chosen } } : null;
  },
};
