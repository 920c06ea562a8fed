import { useEffect, useRef, useState } from 'preact/hooks';
import type { ClockView } from '../../../../protocol/view.ts';
import { request } from '../../../games/rooms/api.ts';
import { ticketFor } from '../../../games/rooms/tickets.ts';
import type { RaceProps } from '../seats.ts';

const COUNTDOWN_SECONDS = 3;

export interface RoundClock {
  /** The seconds until play begins; 0 once it has. */
  readonly countdown: number;
  /** Null without a time limit, and until the server has told the time. */
  readonly leftMs: number | null;
}

/** A view holds no time, so the server is asked how old the round is. The device's own clock may be wrong. */
export function useRoundClock({ link, view }: RaceProps): RoundClock {
  const { stage, open, rounds, seconds } = view.race;
  const round = stage === 'playing' && !open ? `${view.matches}/${rounds.length}` : null;
  const isLive = link.state.value === 'live';
  const [, redraw] = useState(0);
  const seen = useRef({ round, startedAt: null as number | null, isFresh: false });
  // A round that begins before this page's eyes has begun just now, and only that one is counted down.
  if (seen.current.round !== round)
    seen.current = { round, startedAt: round ? Date.now() : null, isFresh: true };

  useEffect(() => {
    const asked = seen.current;
    if (!round) return;
    const token = ticketFor(link.code).read()?.token;
    void request<ClockView>(`rooms/${link.code}/clock`, { token }).then((answer) => {
      if (!answer.ok || answer.value.elapsedMs === null) return;
      asked.startedAt = Math.min(asked.startedAt ?? Infinity, Date.now() - answer.value.elapsedMs);
      redraw(Date.now());
    });
  }, [round, isLive]);

  const { startedAt, isFresh } = seen.current;
  const elapsed = startedAt === null ? null : Math.floor((Date.now() - startedAt) / 1000);
  const countdown = isFresh ? Math.max(0, COUNTDOWN_SECONDS - (elapsed ?? Infinity)) : 0;
  const leftMs =
    seconds === null || elapsed === null ? null : Math.max(0, seconds - elapsed) * 1000;
  useEffect(() => {
    if (startedAt === null || (countdown === 0 && !leftMs)) return undefined;
    const timer = setTimeout(() => redraw(Date.now()), 1010 - ((Date.now() - startedAt) % 1000));
    return () => clearTimeout(timer);
  });
  return { countdown, leftMs };
}
