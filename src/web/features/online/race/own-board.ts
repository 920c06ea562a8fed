import type { RaceRoomView } from '../../../../protocol/view.ts';
import type { SoloOutcome } from '../../../../rules/solo.ts';
import type { RaceProps } from '../seats.ts';

/** The reader's board in the latest round. Null if they have none, or may not see its rows. */
export function ownBoard({ race, seat }: RaceRoomView): SoloOutcome | null {
  const board = race.rounds.at(-1)?.boards[seat ?? -1];
  return board?.rows.every(({ guess }) => guess) ? (board as SoloOutcome) : null;
}

/** Ends the round in play or opens the next, unless the race has moved on by the time it arrives. */
export function pressOn({ link, view: { race } }: RaceProps): void {
  link.send({ type: 'next', from: { rounds: race.rounds.length, stage: race.stage } });
}
