import type { Random } from '../rules/random.ts';

/** Numbers from the platform's cryptographic source, which browsers offer over plain HTTP too. */
export const secureRandom: Random = () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

/** 128 random bits in hexadecimal. `crypto.randomUUID` is missing on plain HTTP. */
export function randomId(): string {
  return Array.from({ length: 4 }, () => secureRandom().toString(16).padStart(8, '0')).join('');
}
