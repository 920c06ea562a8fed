// How the results that a room keeps get into the history.
import type { PastView, ResultView } from '../../../protocol/view.ts';
import { localDate } from '../../platform/dates.ts';
import { keepRecord } from '../archive.ts';
import { decodePlayed } from '../multiplayer.ts';
import { isPassing, request } from './api.ts';
import { changeTicket, ticketFor } from './tickets.ts';

export function keepResult(code: string, { record, seat }: ResultView): void {
  if (seat === null || ticketFor(code).read()?.kept === record.id) return;
  const played = decodePlayed({
    ...record,
    seat,
    localDate: localDate(new Date(record.startedAt ?? '')),
  });
  if (!played.ok) return;
  keepRecord(played.value.record);
  changeTicket(code, { kept: record.id });
}

/** Keeps the results that the room holds for a token, and gives the key of its seat if that is left. */
export async function collectPast(code: string, token: string): Promise<number | null> {
  const past = await request<PastView>(`rooms/${code}/past`, { token });
  if (!past.ok && isPassing(past.error)) return null;
  const { player = null, results = [] } = past.ok ? past.value : {};
  for (const result of results) keepResult(code, result);
  if (player === null && ticketFor(code).read()?.formerToken === token) {
    changeTicket(code, { formerToken: undefined });
  }
  return player;
}
