// The requests that yield a token. Each keeps its id until it is answered, so that trying
// again after a lost answer gives the same seat.
import * as v from 'valibot';
import type { CreateRequest } from '../../../protocol/requests.ts';
import { ok, type Result } from '../../../rules/result.ts';
import { randomId } from '../../../system/secure-random.ts';
import { checkedBy, entry } from '../../platform/storage/entry.ts';
import { askToPersist } from '../../platform/storage/health.ts';
import { type Failure, isPassing, request } from './api.ts';
import { changeTicket, ticketFor } from './tickets.ts';

type Nameless<Request> = Request extends unknown ? Omit<Request, 'name'> : never;
export type RoomWish = Nameless<CreateRequest>;

interface Visitor {
  readonly name: string;
  readonly openingId?: string;
  /** What that request asked for, since its id must not open another kind of room. */
  readonly openingWish?: string;
}

const schema = v.object({
  name: v.string(),
  openingId: v.optional(v.string()),
  openingWish: v.optional(v.string()),
});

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

export async function openRoom(name: string, wish: RoomWish): Promise<Result<string, Failure>> {
  const [earlier, openingWish] = [visitor.read(), JSON.stringify(wish)];
  const id = (earlier?.openingWish === openingWish && earlier.openingId) || randomId();
  visitor.write({ name, openingId: id, openingWish });
  const body = { ...wish, id, name };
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
