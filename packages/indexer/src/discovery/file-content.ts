import { createHash } from 'node:crypto';

const decoder = new TextDecoder();

/**
 * The text that a file's lines and columns refer to. A BOM is dropped, and bytes that are not
 * UTF-8 become U+FFFD.
 */
export function decodeText(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

/** What `FileRow.hash` holds: the first half of the SHA-256 of the bytes, in hexadecimal. */
export function hashContent(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest().toString('hex', 0, 16);
}
