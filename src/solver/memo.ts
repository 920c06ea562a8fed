import type { Code } from './code.ts';

/** About how many bytes a memo may hold before it starts afresh. */
const BYTE_LIMIT = 48_000_000;
const BYTES_PER_ENTRY = 250;
const BYTES_PER_SECRET = 10;

function hashOf(secrets: readonly Code[]): number {
  let hash = 0;
  for (const secret of secrets) hash = Math.imul(hash ^ (hash >>> 15) ^ secret, 0x9e3779b1) + 1;
  // 30 bits are a small integer in every engine, which a Map finds fastest.
  return hash >>> 2;
}

/** Values by set of secrets. It may forget one at any time, but never gives a wrong one. */
export class Memo<Value extends { readonly secrets: readonly Code[] }> {
  private readonly entries = new Map<number, Value>();
  private bytes = 0;

  get(secrets: readonly Code[]): Value | undefined {
    const value = this.entries.get(hashOf(secrets));
    const isSame =
      value?.secrets.length === secrets.length &&
      value.secrets.every((secret, index) => secret === secrets[index]);
    return isSame ? value : undefined;
  }

  add(value: Value): void {
    if (this.bytes > BYTE_LIMIT) {
      this.entries.clear();
      this.bytes = 0;
    }
    this.entries.set(hashOf(value.secrets), value);
    this.bytes += BYTES_PER_ENTRY + BYTES_PER_SECRET * value.secrets.length;
  }
}
