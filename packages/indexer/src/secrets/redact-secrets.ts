import { findSecrets } from './find-secrets.ts';
import type { SecretSpan } from './secret-rule.ts';

/** A secret at `start` to `end` of the original text, and where its marker is in the redacted one. */
export interface Redaction extends SecretSpan {
  readonly markerStart: number;
  readonly markerEnd: number;
}

export interface RedactedText {
  /** What gortex stores, searches and returns. The index's columns count in this text. */
  readonly text: string;
  /** In order, and apart from each other. */
  readonly redactions: readonly Redaction[];
}

/**
 * Replaces each secret value with `«redacted:TYPE»`, leaving quotes and line breaks in place.
 * The path tells settings files, whose values need no quotes, from source. Prose has no path.
 */
export function redactSecrets(original: string, path = ''): RedactedText {
  const redactions: Redaction[] = [];
  let text = '';
  let copied = 0;
  for (const span of findSecrets(original, path)) {
    text += original.slice(copied, span.start);
    const markerStart = text.length;
    text += `«redacted:${span.type}»`;
    redactions.push({ ...span, markerStart, markerEnd: text.length });
    copied = span.end;
  }
  return { text: text + original.slice(copied), redactions };
}

/** Maps an offset in the redacted text to the original. One inside a marker has no counterpart. */
export function originalOffset({ redactions }: RedactedText, offset: number): number | undefined {
  const last = redactions.findLast(({ markerStart }) => markerStart < offset);
  if (!last) return offset;
  return offset < last.markerEnd ? undefined : last.end + offset - last.markerEnd;
}
