import * as v from 'valibot';
import { isObject } from '../json.ts';
import { ok, refuse, type Result } from '../result.ts';
import { type GameRecord, RECORD_FORMAT, type RecordError, type RecordPath } from './record.ts';

type Expected = Extract<RecordError, { code: 'field-type' }>['expected'];

// Each message is the `expected` of the error.
const [text, number, boolean] = [v.string('text'), v.number('number'), v.boolean('boolean')];
const list = (item: v.GenericSchema): v.GenericSchema => v.array(item, 'list');
/** `v.object` alone takes a list for an object. */
const object = (fields: v.ObjectEntries): v.GenericSchema =>
  v.pipe(v.custom<Record<string, unknown>>(isObject, 'object'), v.object(fields));

const boardSize = object({
  pegs: number,
  colours: number,
  repeats: number,
  rows: number,
  distinct: v.optional(boolean),
});
const board = v.lazy((value) => (isObject(value) ? boardSize : text));
const round = { secret: text, guesses: list(text) };
const notes = {
  id: v.optional(text),
  startedAt: v.optional(text),
  finishedAt: v.optional(text),
  localDate: v.optional(text),
};

const VERSIONED = object({ format: number });

const SCHEMAS = {
  solo: object({ board, ...round, gaveUp: v.optional(boolean), ...notes }),
  table: object({
    board: text,
    players: list(text),
    length: v.optional(number),
    house: v.optional(object({ rowsCount: v.optional(boolean), noReplays: v.optional(boolean) })),
    rounds: list(object(round)),
    ...notes,
  }),
};

function firstFault(schema: v.GenericSchema, value: unknown): RecordError | undefined {
  const [issue] = v.safeParse(schema, value, { abortEarly: true }).issues ?? [];
  if (!issue) return undefined;
  const path = (issue.path?.map(({ key }) => key) ?? []) as RecordPath;
  if (issue.input === undefined) return { code: 'field-missing', path };
  return { code: 'field-type', expected: issue.message as Expected, path };
}

/** Checks that parsed JSON has the shape of a record. Replaying it checks its moves. */
export function readRecord(value: unknown): Result<GameRecord, RecordError> {
  const unversioned = firstFault(VERSIONED, value);
  if (unversioned) return refuse(unversioned);
  const { format, mode } = value as { format: number; mode: unknown };
  if (Number.isInteger(format) && format > RECORD_FORMAT) {
    return refuse({ code: 'newer-format', format, path: ['format'] });
  }
  if (format !== RECORD_FORMAT) return refuse({ code: 'unknown-format', path: ['format'] });
  if (mode !== 'solo' && mode !== 'table') return refuse({ code: 'unknown-mode', path: ['mode'] });
  const error = firstFault(SCHEMAS[mode], value);
  return error ? refuse(error) : ok(value as GameRecord);
}
