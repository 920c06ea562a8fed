import type { Refusal, RoomError } from '../protocol/refusal.ts';
import { BOARDS } from '../rules/board.ts';
import { paletteOf } from '../rules/palette.ts';
import type { RaceError } from '../rules/race/race.ts';
import type { RuleError } from '../rules/result.ts';
import { describeError } from './errors.ts';
import type { Voice } from './voice.ts';
import rooms from './messages/en/refusals.json';

function isAboutRoom(
  refusal: RoomError | RaceError,
): refusal is Exclude<RoomError | RaceError, RuleError> {
  return Object.hasOwn(rooms, refusal.code);
}

/** Why a room or a race refused something, as a sentence. The voice needs the part `refusals`. */
export function describeRefusal(
  voice: Voice,
  { palette = paletteOf(BOARDS.table), ...refusal }: Refusal,
): string {
  if (isAboutRoom(refusal)) return voice.t(`refusals:${refusal.code}`, { ...refusal });
  return describeError(voice, refusal, palette);
}
