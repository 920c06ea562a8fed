import { ok, refuse, type Result } from '../result.ts';
import { RECORD_FORMAT, type GameRecord, type RecordError } from './record.ts';
import { boolean, isObject, list, number, object, optional, text, type Shape } from './shape.ts';

const boardSize = object({ pegs: number, colours: number, repeats: number, rows: number });
const board: Shape = (value, path) => (isObject(value) ? boardSize : text)(value, path);
const round = { secret: text, guesses: list(text) };
const notes = {
  id: optional(text),
  startedAt: optional(text),
  finishedAt: optional(text),
  localDate: optional(text),
};

const versioned = object({ format: number });

const SHAPES = {
  solo: object({ board, ...round, gaveUp: optional(boolean), ...notes }),
  table: object({
    board: text,
    players: list(text),
    length: optional(number),
    house: optional(object({ rowsCount: optional(boolean), noReplays: optional(boolean) })),
    rounds: list(object(round)),
    ...notes,
  }),
};

/** Checks that parsed JSON has the shape of a record. Replaying it checks its moves. */
export function readRecord(value: unknown): Result<GameRecord, RecordError> {
  const unversioned = versioned(value, []);
  if (unversioned) return refuse(unversioned);
  const { format, mode } = value as { format: number; mode: unknown };
  if (Number.isInteger(format) && format > RECORD_FORMAT) {
    return refuse({ code: 'newer-format', format, path: ['format'] });
  }
  if (format !== RECORD_FORMAT) return refuse({ code: 'unknown-format', path: ['format'] });
  if (mode !== 'solo' && mode !== 'table') return refuse({ code: 'unknown-mode', path: ['mode'] });
  const error = SHAPES[mode](value, []);
  return error ? refuse(error) : ok(value as GameRecord);
}
