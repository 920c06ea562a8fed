import { listOf } from '../../../language/phrases.ts';
import type { RaceRoomView, RoomView, SeatView, TableRoomView } from '../../../protocol/view.ts';
import { seatLimits } from '../../../rules/race/race.ts';
import { PLAYER_LIMITS } from '../../../rules/table/match.ts';
import { nameOf } from '../../board/table/names.ts';
import { t, voice } from '../../platform/voice.ts';
import type { RoomLink } from './link/link.ts';

export interface RoomProps<View = RoomView> {
  readonly link: RoomLink;
  readonly view: View;
}

export type TableProps = RoomProps<TableRoomView>;
export type RaceProps = RoomProps<RaceRoomView>;

export function isHost({ seat, host }: RoomView): boolean {
  return seat !== null && seat === host;
}

/** Whether this player may decide for the room, as the server judges it. */
export function mayLead(view: RoomView): boolean {
  const people = view.seats.filter(({ computer }) => !computer);
  return view.seat !== null && ('match' in view || isHost(view) || people.length <= 2);
}

export function seatLimitsOf(view: RoomView): { readonly min: number; readonly max: number } {
  return 'race' in view ? seatLimits(view.race) : PLAYER_LIMITS;
}

export function isFinished(view: RoomView): boolean {
  return ('race' in view ? view.race : view.match).finished;
}

export function isOwnTurn(view: RoomView): boolean {
  if (view.seat === null) return false;
  if ('match' in view) return view.match.turn?.seat === view.seat;
  const board = view.race.rounds.at(-1)?.boards[view.seat];
  const mustPressOn =
    view.race.stage === 'between' && view.started && view.setters.length === 0 && isHost(view);
  return board?.status === 'playing' || view.setters.includes(view.seat) || mustPressOn;
}

export function seatAt({ seats }: RoomView, seat: number | null | undefined): SeatView | undefined {
  return typeof seat === 'number' ? seats[seat] : undefined;
}

export function nameOfSeat({ name }: SeatView): string {
  return nameOf({ players: [name] }, 0);
}

export type SeatState = 'computer' | 'standIn' | 'left' | 'connected' | 'away';

export function stateOf(seat: SeatView): SeatState {
  if (seat.computer) return 'computer';
  if (seat.standIn) return 'standIn';
  if (seat.left) return 'left';
  return seat.connected ? 'connected' : 'away';
}

export function describeState(seat: SeatView): string {
  const state = stateOf(seat);
  return t(state === 'computer' ? 'table:computer.mark' : `online:state.${state}`);
}

/** The names of the seats with these keys, as a list in a sentence. */
export function namesOfKeys({ seats }: RoomView, keys: readonly number[]): string {
  return listOf(voice.value, seats.filter(({ key }) => keys.includes(key)).map(nameOfSeat));
}
