import { useEffect } from 'preact/hooks';
import { keepRecord } from '../storage/archive.ts';
import { localDate } from '../app/dates.ts';
import { decodePlayed } from '../storage/played.ts';
import type { RoomLink } from './link/link.ts';
import { onWaking } from './link/retry.ts';
import { changeTicket, ticketFor } from './link/tickets.ts';
import { seatAt } from './seats.ts';

function keepResult({ code, view }: RoomLink): void {
  const result = view.peek()?.result;
  if (!result || result.seat === null || ticketFor(code).read()?.kept === result.record.id) return;
  const { record, seat } = result;
  const played = decodePlayed({
    ...record,
    seat,
    localDate: localDate(new Date(record.startedAt ?? '')),
  });
  if (!played.ok) return;
  keepRecord(played.value.record);
  changeTicket(code, { kept: record.id });
}

function takeSeatBack(link: RoomLink): void {
  const view = link.view.peek();
  const seat = view && seatAt(view, view.seat);
  const isDeciding = link.outbox.peek().some(({ type }) => type === 'leave' || type === 'return');
  if (document.hidden || isDeciding || link.loss.peek() === 'left') return;
  if (seat?.left || seat?.standIn) link.send({ type: 'return' });
}

/** What the page does unasked for its player: note the room, keep its result, take the seat back. */
export function useOwnSeat(link: RoomLink): void {
  const view = link.view.value;
  const players = view && view.seat !== null ? view.match.players : null;
  const isLive = link.state.value === 'live';

  useEffect(() => {
    if (!players || !ticketFor(link.code).read()?.token) return;
    changeTicket(link.code, { players });
    if (link.loss.peek() !== 'left') link.loss.value = null;
  }, [JSON.stringify(players)]);

  useEffect(() => keepResult(link), [view?.result?.record.id, view?.result?.seat]);

  // Only on arriving: a page left open on a table is no sign that its player is back.
  useEffect(() => {
    if (!isLive) return undefined;
    const stop = new AbortController();
    takeSeatBack(link);
    onWaking(() => takeSeatBack(link), stop.signal);
    return () => stop.abort();
  }, [isLive, players !== null]);
}
