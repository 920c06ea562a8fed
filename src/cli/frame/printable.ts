/** What could move the cursor, reprogram a terminal or reorder the text around it. */
const UNSAFE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\p{Cs}]/gu;

/** Text from a user, made safe for one line of a terminal. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (character) => (/\s/.test(character) ? ' ' : '\uFFFD'));
}

/** `JSON.stringify` escapes only the first 32 controls. The value parses back unchanged. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value).replace(
    UNSAFE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
