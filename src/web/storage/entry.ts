import { signal, type ReadonlySignal } from '@preact/signals';
import { isObject, type Shape } from '../../rules/record/shape.ts';
import { ok, refuse, type Result } from '../../rules/result.ts';
import { reportSetAside, type Fault } from './health.ts';
import { forgetUnsaved, PREFIX, readText, shelfKeys, writeText } from './shelf.ts';

const ENTRY_FORMAT = 1;

/** How one kind of value is checked on its way in, and written on its way out. */
export interface Codec<Value> {
  decode(data: unknown): Result<Value, Fault>;
  encode?(value: Value): unknown;
  /** Combines what another tab wrote with what this one holds; by default the other tab wins. */
  reconcile?(theirs: Value, mine: Value): Value;
}

/** For a value that needs no check but its shape. */
export function shaped<Value>(shape: Shape): Codec<Value> {
  return { decode: (data) => (shape(data, []) ? refuse('damaged') : ok(data as Value)) };
}

/** One stored value, kept in step with other tabs. */
export interface Entry<Value> {
  readonly current: ReadonlySignal<Value | null>;
  /** The value as it is stored at this instant, which is what any change must start from. */
  read(): Value | null;
  write(value: Value | null): void;
  /** Checks data from a file as it would check stored data. */
  decode(data: unknown): Result<Value, Fault>;
  /** The stored value as plain data, for a file. */
  encoded(): unknown;
}

function open<Value>(text: string, codec: Codec<Value>): Result<Value, Fault> {
  try {
    const envelope: unknown = JSON.parse(text);
    if (!isObject(envelope) || typeof envelope.format !== 'number') return refuse('damaged');
    if (envelope.format === ENTRY_FORMAT) return codec.decode(envelope.data);
    return refuse(envelope.format > ENTRY_FORMAT ? 'newer' : 'damaged');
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
  const write = (value: Value | null): void => {
    const text =
      value === null ? null : JSON.stringify({ format: ENTRY_FORMAT, data: encode(value) });
    writeText(locate(name, codec).key, text);
    current.value = value;
  };
  const changedElsewhere = (): void => {
    const [theirs, mine] = [read(), current.peek()];
    const agreed = theirs && mine && codec.reconcile ? codec.reconcile(theirs, mine) : theirs;
    if (agreed === theirs) current.value = theirs;
    else write(agreed);
  };
  const decode = (data: unknown): Result<Value, Fault> => codec.decode(data);
  const created = { current, read, write, decode, encoded: () => encode(read()), changedElsewhere };
  entries.set(name, created);
  return created;
}

/** What follows the prefix in the name of each stored entry that has it. */
export function entryNames(prefix: string): string[] {
  const names = shelfKeys().filter((key) => key.startsWith(prefix));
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
