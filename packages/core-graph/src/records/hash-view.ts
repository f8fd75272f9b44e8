import { createHash } from 'node:crypto';

/**
 * The hash that reads show and writes may expect. It is of the redacted text, because one of the
 * bytes would let a reader test guesses at a secret.
 */
export function hashView(text: string): string {
  return shortenHash(createHash('sha256').update(text).digest('hex'));
}

/** The same, from a SHA-256 of the text that is already at hand. */
export function shortenHash(sha256: string): string {
  return sha256.slice(0, 12);
}
