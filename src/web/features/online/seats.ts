import { listOf } from '../../../language/phrases.ts';
import type { RoomView, SeatView } from '../../../protocol/view.ts';
import { nameOf } from '../../board/table/names.ts';
import { t, voice } from '../../platform/voice.ts';
import type { RoomLink } from './link/link.ts';

export interface RoomProps {
  readonly link: RoomLink;
  readonly view: RoomView;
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
