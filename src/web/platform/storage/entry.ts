import { type ReadonlySignal, signal } from '@preact/signals';
import { ok, refuse, type Result } from '../../../rules/result.ts';
import { type Fault, isSaving, reportSetAside } from './health.ts';
import { forgetUnsaved, PREFIX, readText, storedKeys, writeText } from './local-storage.ts';
import * as v from 'valibot';

/** How one kind of value is checked on its way in, and written on its way out. */
export interface Codec<Value> {
  /** Each turns data of one format into the next: the first, format 1 into 2. They may throw. */
  readonly upgrades?: readonly ((data: unknown) => unknown)[];
  /** Checks data of the latest format. */
  decode(data: unknown): Result<Value, Fault>;
  encode?(value: Value): unknown;
  /** Combines what another tab wrote with what this one holds; by default the other tab wins. */
  reconcile?(theirs: Value, mine: Value): Value;
}

/** For a value that needs no check but its schema. Fields that the schema does not name are kept. */
export function checkedBy<Value>(schema: v.GenericSchema): Codec<Value> {
  return { decode: (data) => (v.is(schema, data) ? ok(data as Value) : refuse('damaged')) };
}

/** One stored value, kept in step with other tabs. */
export interface Entry<Value> {
  readonly current: ReadonlySignal<Value | null>;
  /** The value as it is stored at this instant, which is what any change must start from. */
  read(): Value | null;
  write(value: Value | null): void;
  /** Checks data from a file as it would check stored data. */
  decode(data: unknown, format: unknown): Result<Value, Fault>;
  /** The format that it is written in. */
  readonly format: number;
  /** The stored value as plain data, for a file. */
  encoded(): unknown;
}

const formatOf = ({ upgrades = [] }: Codec<unknown>): number => upgrades.length + 1;

function upgrade<Value>(codec: Codec<Value>, data: unknown, format: unknown): Result<Value, Fault> {
  if (typeof format !== 'number' || !Number.isInteger(format) || format < 1)
    return refuse('damaged');
  if (format > formatOf(codec)) return refuse('newer');
  try {
    const steps = codec.upgrades?.slice(format - 1) ?? [];
    return codec.decode(steps.reduce((older, step) => step(older), data));
  } catch {
    return refuse('damaged');
  }
}

function open<Value>(text: string, codec: Codec<Value>): Result<Value, Fault> {
  try {
    const { data, format } = JSON.parse(text) as { data: unknown; format: unknown };
    return upgrade(codec, data, format);
  } catch {
    return refuse('damaged');
  }
}

/**
 * Unreadable data is never moved or overwritten: the entry steps past it to `name~2`, `name~3`…
 * That needs no free space, and a newer version finds its own data where it left it.
 */
function locate<Value>(name: string, codec: Codec<Value>): { key: string; value: Value | null } {
  for (let attempt = 1; ; attempt++) {
    const key = attempt === 1 ? name : `${name}~${attempt}`;
    const text = readText(key);
    if (text === null) return { key, value: null };
    const opened = open(text, codec);
    if (opened.ok) return { key, value: opened.value };
    reportSetAside(key, opened.error);
  }
}

const nameOf = (key: string): string => key.replace(/~\d+$/, '');
const entries = new Map<string, Entry<unknown> & { changedElsewhere(): void }>();

export function entry<Value>(name: string, codec: Codec<Value>): Entry<Value> {
  const known = entries.get(name);
  if (known) return known as Entry<Value>;
  const read = (): Value | null => locate(name, codec).value;
  const encode = (value: Value | null): unknown =>
    value && codec.encode ? codec.encode(value) : value;
  const current = signal(read());
  const format = formatOf(codec);
  const write = (value: Value | null): void => {
    const text = value === null ? null : JSON.stringify({ format, data: encode(value) });
    writeText(locate(name, codec).key, text);
    current.value = value;
  };
  const changedElsewhere = (): void => {
    const [theirs, mine] = [read(), current.peek()];
    const agreed = theirs && mine && codec.reconcile ? codec.reconcile(theirs, mine) : theirs;
    if (agreed === theirs) current.value = theirs;
    else write(agreed);
  };
  const decode: Entry<Value>['decode'] = (data, from) => upgrade(codec, data, from);
  const created = {
    current,
    format,
    read,
    write,
    decode,
    encoded: () => encode(read()),
    changedElsewhere,
  };
  entries.set(name, created);
  return created;
}

/** Stores all of these values or none. Answers with a way to undo that, or null if there was no room. */
export function writeTogether(values: ReadonlyMap<Entry<unknown>, unknown>): (() => void) | null {
  const before = [...values.keys()].map((stored) => [stored, stored.read()] as const).reverse();
  const undo = (): void => before.forEach(([stored, value]) => stored.write(value));
  for (const [stored, value] of values) stored.write(value);
  if (values.size === 0 || isSaving.peek()) return undo;
  undo();
  return null;
}

/** What follows the prefix in the name of each stored entry that has it. */
export function entryNames(prefix: string): string[] {
  const names = storedKeys().filter((key) => key.startsWith(prefix));
  return [...new Set(names.map((key) => nameOf(key).slice(prefix.length)))];
}

addEventListener('storage', ({ key }) => {
  if (key === null) for (const known of entries.values()) known.changedElsewhere();
  if (!key?.startsWith(PREFIX)) return;
  forgetUnsaved(key.slice(PREFIX.length));
  entries.get(nameOf(key.slice(PREFIX.length)))?.changedElsewhere();
});

// A page restored from the back-forward cache has missed every storage event since it was left.
addEventListener('pageshow', ({ persisted }) => {
  if (persisted) for (const known of entries.values()) known.changedElsewhere();
});
