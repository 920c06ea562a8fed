// The shape of everything that a client may send. What is allowed is for the rules to say.
import * as v from 'valibot';
import { SKILLS } from '../rules/players.ts';
import { ok, refuse, type Result } from '../rules/result.ts';
import type { Refusal } from './refusal.ts';

const count = v.message(
  v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  'a whole number from 0',
);
const id = (least: number): v.GenericSchema<string> =>
  v.message(
    v.pipe(v.string(), v.minLength(least), v.maxLength(128)),
    `a string of ${least} to 128 characters`,
  );
const moveId = id(1);
/** Whoever knows it can fetch the seat's token, so it has to be too long to guess. */
const seatId = id(16);
const board = v.picklist(['table', 'table-advanced']);
const skill = v.picklist(SKILLS);
const house = v.object({ rowsCount: v.optional(v.boolean()), noReplays: v.optional(v.boolean()) });
const at = v.object({ round: count, row: count, match: v.optional(count) });

export const JOIN = v.object({ name: v.string(), id: v.optional(seatId) });

export const CREATE = v.object({
  ...JOIN.entries,
  board,
  length: v.optional(count),
  house: v.optional(house),
});

/** `player` is a seat's key, which stays the same when seats are reordered. */
export const CLAIM = v.object({ player: count, id: v.optional(seatId) });

const GAME_MOVE = v.object({
  type: v.picklist(['secret', 'guess']),
  row: v.string(),
  at: v.optional(at),
});

const ACTION = v.variant('type', [
  GAME_MOVE,
  v.object({ type: v.picklist(['start', 'leave', 'return', 'take-host', 'rematch', 'reopen']) }),
  v.object({ type: v.picklist(['end', 'play-on', 'withdraw']) }),
  v.object({
    type: v.literal('options'),
    board: v.optional(board),
    length: v.optional(count),
    house: v.optional(house),
  }),
  v.object({ type: v.literal('order'), players: v.array(count) }),
  v.object({ type: v.literal('add-computer'), name: v.string(), skill }),
  v.object({ type: v.picklist(['remove', 'stand-in']), player: count }),
  v.object({ type: v.picklist(['approve', 'decline']), claim: count }),
]);

export const MOVE = v.intersect([v.object({ id: moveId }), ACTION]);

export const SOCKET_MESSAGE = v.strictObject({ type: v.literal('ping') });

export type CreateRequest = v.InferOutput<typeof CREATE>;
export type Action = v.InferOutput<typeof ACTION>;
export type Move = Action & { readonly id: string };
export type TurnMark = v.InferOutput<typeof at>;
export type GameMove = v.InferOutput<typeof GAME_MOVE>;
export type OptionsWish = Partial<Pick<CreateRequest, 'board' | 'length' | 'house'>>;

/** `("a" | "b")` becomes `"a", "b"`. */
function describeExpected({ expected }: v.BaseIssue<unknown>): string {
  return (expected ?? '').replace(/[()]/g, '').replaceAll(' | ', ', ');
}

/** A refusal names the field and what it should hold, and never repeats what was sent. */
export function readRequest<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
): Result<v.InferOutput<Schema>, Refusal> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    return refuse({ code: 'bad-body' });
  }
  const parsed = v.safeParse(schema, value, { abortEarly: true, message: describeExpected });
  if (parsed.success) return ok(parsed.output);
  const [issue] = parsed.issues;
  const field = v.getDotPath(issue) ?? '';
  if (issue.input === undefined) return refuse({ code: 'missing-field', field });
  return refuse({ code: 'bad-field', field, expected: issue.message });
}
