import type { Refusal, RoomError } from '../protocol/refusal.ts';
import { BOARDS } from '../rules/board.ts';
import { paletteOf } from '../rules/palette.ts';
import { describeError } from './errors.ts';
import type { Voice } from './voice.ts';
import rooms from './messages/en/refusals.json';

function isAboutRoom(refusal: Refusal): refusal is RoomError {
  return Object.hasOwn(rooms, refusal.code);
}

/** Why a server refused a request, as a sentence. The voice needs the part `refusals`. */
export function describeRefusal(voice: Voice, refusal: Refusal): string {
  if (isAboutRoom(refusal)) return voice.t(`refusals:${refusal.code}`, { ...refusal });
  return describeError(voice, refusal, paletteOf(BOARDS.table));
}
