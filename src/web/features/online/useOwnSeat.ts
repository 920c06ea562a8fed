import { useEffect, useState } from 'preact/hooks';
import type { PastView, ResultView } from '../../../protocol/view.ts';
import { keepRecord } from '../../games/archive.ts';
import { decodePlayed } from '../../games/played.ts';
import { localDate } from '../../platform/dates.ts';
import { isPassing, request } from './link/api.ts';
import type { RoomLink } from './link/link.ts';
import { changeTicket, ticketFor } from './link/tickets.ts';

function keepResult(code: string, { record, seat }: ResultView): void {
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
async function collectPast(code: string, token: string): Promise<number | null> {
  const past = await request<PastView>(`rooms/${code}/past`, { token });
  if (!past.ok && isPassing(past.error)) return null;
  const { player = null, results = [] } = past.ok ? past.value : {};
  for (const result of results) keepResult(code, result);
  if (player === null && ticketFor(code).read()?.formerToken === token) {
    changeTicket(code, { formerToken: undefined });
  }
  return player;
}

/**
 * What the page does unasked for its player: note the room, and keep its results.
 * Gives the key of the seat that this browser has lost to another and may take back.
 */
export function useOwnSeat(link: RoomLink): number | null {
  const { code } = link;
  const view = link.view.value;
  const players = view && view.seat !== null ? view.match.players : null;
  const isLive = link.state.value === 'live';
  const { token, formerToken } = ticketFor(code).current.value ?? {};
  const [lostSeat, setLostSeat] = useState<number | null>(null);

  useEffect(() => {
    if (!players || !ticketFor(code).read()?.token) return;
    changeTicket(code, { players });
    if (link.loss.peek() !== 'left') link.loss.value = null;
  }, [JSON.stringify(players)]);

  useEffect(() => {
    if (view?.result) keepResult(code, view.result);
  }, [view?.result?.record.id, view?.result?.seat]);

  useEffect(() => {
    if (token && view?.missedResults) void collectPast(code, token);
  }, [token, view?.missedResults, isLive]);

  useEffect(() => {
    if (formerToken) void collectPast(code, formerToken).then(setLostSeat);
  }, [formerToken, isLive, view?.result?.record.id]);

  return formerToken && !players ? lostSeat : null;
}
