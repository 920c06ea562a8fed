import { listOf } from '../../language/phrases.ts';
import { voice } from '../app/voice.ts';

/** Controls, and the marks that would reverse the sentence around a name. */
const UNRULY = /[\p{Cc}\p{Bidi_Control}]/gu;

export function nameOf({ players }: { readonly players: readonly string[] }, seat: number): string {
  return (players[seat] ?? '').replace(UNRULY, '');
}

export function namesOf(
  match: { readonly players: readonly string[] },
  seats: readonly number[],
): string {
  return listOf(
    voice.value,
    seats.map((seat) => nameOf(match, seat)),
  );
}
