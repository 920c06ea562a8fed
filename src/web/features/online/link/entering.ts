// The requests that yield a token. Each keeps its id until it is answered, so that trying
// again after a lost answer gives the same seat.
import * as v from 'valibot';
import { ok, type Result } from '../../../../rules/result.ts';
import { randomId } from '../../../../system/secure-random.ts';
import { checkedBy, entry } from '../../../platform/storage/entry.ts';
import { askToPersist } from '../../../platform/storage/health.ts';
import { type Failure, isPassing, request } from './api.ts';
import { changeTicket, ticketFor } from './tickets.ts';

interface Visitor {
  readonly name: string;
  readonly openingId?: string;
}

const schema = v.object({ name: v.string(), openingId: v.optional(v.string()) });

const visitor = entry('online', checkedBy<Visitor>(schema));

export function rememberedName(): string {
  return visitor.current.peek()?.name ?? '';
}

export function rememberName(name: string): void {
  visitor.write({ ...visitor.read(), name });
}

function takeToken(code: string, token: string): void {
  changeTicket(code, { token, askingId: undefined, players: undefined, outbox: [] });
  askToPersist();
}

export async function openRoom(name: string): Promise<Result<string, Failure>> {
  const id = visitor.read()?.openingId ?? randomId();
  visitor.write({ name, openingId: id });
  const body = { id, name, board: 'table' };
  const answer = await request<{ room: string; token: string }>('rooms', { body });
  if (answer.ok || !isPassing(answer.error)) visitor.write({ name });
  if (!answer.ok) return answer;
  takeToken(answer.value.room, answer.value.token);
  return ok(answer.value.room);
}

async function ask(code: string, route: string, wish: object): Promise<Result<unknown, Failure>> {
  const id = ticketFor(code).read()?.askingId ?? randomId();
  changeTicket(code, { askingId: id });
  const send = (token?: string): Promise<Result<{ token: string }, Failure>> =>
    request(`rooms/${code}/${route}`, { token, body: { id, ...wish } });
  // The token of an earlier request lets this one replace it, unless that has happened already.
  let answer = await send(ticketFor(code).read()?.token);
  if (!answer.ok && answer.error.code === 'wrong-token') answer = await send();
  if (answer.ok) takeToken(code, answer.value.token);
  return answer;
}

export function joinRoom(code: string, name: string): Promise<Result<unknown, Failure>> {
  return ask(code, 'seats', { name });
}

export function claimSeat(code: string, player: number): Promise<Result<unknown, Failure>> {
  return ask(code, 'claims', { player });
}

export async function takeSeatBack(code: string): Promise<Result<unknown, Failure>> {
  const token = ticketFor(code).read()?.formerToken;
  const answer = await request(`rooms/${code}/take-back`, { token, body: {} });
  if (!answer.ok && isPassing(answer.error)) return answer;
  changeTicket(code, { formerToken: undefined });
  if (answer.ok && token) takeToken(code, token);
  return answer;
}
