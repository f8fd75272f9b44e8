import { createHash } from 'node:crypto';

/**
 * The hash that reads show and writes may expect. It is of the redacted text, because one of the
 * bytes would let a reader test guesses at a secret.
 */
export function hashView(text: string): string {
  return createHash('sha256').update(text).digest().toString('hex', 0, 6);
}
