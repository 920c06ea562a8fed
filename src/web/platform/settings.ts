import { computed } from '@preact/signals';
import { LANGUAGES } from '../../language/languages.ts';
import { isObject } from '../../rules/json.ts';
import { ok, refuse } from '../../rules/result.ts';
import { entry } from './storage/entry.ts';

/** Each setting's values, the default first. */
export const CHOICES = {
  language: ['auto', ...LANGUAGES],
  theme: ['auto', 'light', 'dark'],
  markers: ['letters', 'digits', 'symbols', 'animals', 'none'],
  clues: ['black', 'red', 'numbers'],
  sound: [false, true],
  vibration: [false, true],
  guard: [false, true],
  fillPins: [true, false],
  reactions: [true, false],
  knowsTheBoard: [false, true],
} as const;

export type Settings = { readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

// Only what the player changed is stored, and values that this version does not know are kept.
export const storedSettings = entry('settings', {
  decode: (data) => (isObject(data) ? ok(data) : refuse('damaged')),
});

export const settings = computed(() => {
  const chosen = Object.entries<readonly unknown[]>(CHOICES).map(([name, values]) => {
    const value = storedSettings.current.value?.[name];
    return [name, values.includes(value) ? value : values[0]];
  });
  return Object.fromEntries(chosen) as Settings;
});

export function changeSettings(change: Partial<Settings>): void {
  storedSettings.write({ ...storedSettings.read(), ...change });
}
