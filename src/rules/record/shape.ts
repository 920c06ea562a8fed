import type { RecordError, RecordPath } from './record.ts';

/** Checks the type of a JSON value, and answers with the first fault and its place. */
export type Shape = (value: unknown, path: RecordPath) => RecordError | undefined;

type Kind = Extract<RecordError, { code: 'field-type' }>['expected'];

export function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function fault(value: unknown, expected: Kind, path: RecordPath): RecordError {
  return value === undefined
    ? { code: 'field-missing', path }
    : { code: 'field-type', expected, path };
}

function primitive(type: 'string' | 'number' | 'boolean', expected: Kind): Shape {
  return (value, path) => (typeof value === type ? undefined : fault(value, expected, path));
}

export const text = primitive('string', 'text');
export const number = primitive('number', 'number');
export const boolean = primitive('boolean', 'boolean');

export function oneOf(words: readonly string[]): Shape {
  return (value, path) =>
    words.some((word) => word === value) ? undefined : fault(value, 'text', path);
}

export function optional(shape: Shape): Shape {
  return (value, path) => (value === undefined ? undefined : shape(value, path));
}

export function list(item: Shape): Shape {
  return (value, path) => {
    if (!Array.isArray(value)) return fault(value, 'list', path);
    for (const [index, element] of value.entries()) {
      const error = item(element, [...path, index]);
      if (error) return error;
    }
    return undefined;
  };
}

/** An object with these fields, and any others. */
export function object(fields: Readonly<Record<string, Shape>>): Shape {
  const entries = Object.entries(fields);
  return (value, path) => {
    if (!isObject(value)) return fault(value, 'object', path);
    for (const [key, shape] of entries) {
      const error = shape(value[key], [...path, key]);
      if (error) return error;
    }
    return undefined;
  };
}
