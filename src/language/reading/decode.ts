/** The most that is ever read, in bytes: 1 MB. */
export const SIZE_LIMIT = 1024 * 1024;

/** Without a byte-order mark, UTF-16 shows in the zero byte beside each digit, space or line end. */
export function utf16Of(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, 1024);
  const zerosAt = (parity: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.max(even, odd) <= sample.length / 16) return undefined;
  return odd >= even ? 'utf-16le' : 'utf-16be';
}

/** The text of a file saved as UTF-8, UTF-16 or, by older Windows programs, Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const declaresUtf8 = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    return new TextDecoder(declaresUtf8 ? 'utf-8' : 'windows-1252').decode(bytes);
  }
}
