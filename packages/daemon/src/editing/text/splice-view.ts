import { GortexError, groupBy } from '@gortex/core-graph';
import { originalOffset, type RedactedText, redactSecrets } from '@gortex/indexer';
import type { TextEdit } from '@gortex/indexer/editing';

const markerPattern = /«redacted:[a-z-]+»/g;

/** A file's real text, and the view of it that agents get. */
export interface ViewedText {
  readonly real: string;
  readonly view: RedactedText;
}

interface Marker {
  readonly start: number;
  readonly end: number;
  /** The marker, and what stands before it on its line. */
  readonly context: string;
}

/**
 * Applies edits of the view, in order and apart from each other, to the real text. A marker in new
 * text stands for the value that it stood for in the old, and every value that stays must stay hidden.
 */
export function spliceView(
  { real, view }: ViewedText,
  edits: readonly TextEdit[],
  path: string,
): ViewedText {
  let result = '';
  const kept: string[] = [];
  const toReal = (offset: number) =>
    originalOffset(view, offset) ??
    refuse(`the edit of ${path} cuts a redaction marker; take all of it or none`);

  function copy(start: number, end: number): void {
    const [from, to] = [toReal(start), toReal(end)];
    const shift = result.length - from;
    for (const secret of view.redactions) {
      if (from <= secret.start && secret.end <= to)
        kept.push(`${secret.start + shift}-${secret.end + shift}`);
    }
    result += real.slice(from, to);
  }

  let copied = 0;
  for (const { start, end, text } of edits) {
    copy(copied, start);
    let written = 0;
    for (const [marker, origin] of pairMarkers(text, view.text.slice(start, end), path)) {
      result += text.slice(written, marker.start);
      copy(start + origin.start, start + origin.end);
      written = marker.end;
    }
    result += text.slice(written);
    copied = end;
  }
  copy(copied, view.text.length);

  const after = redactSecrets(result, path);
  const hidden = new Set(after.redactions.map(({ start, end }) => `${start}-${end}`));
  if (kept.every((span) => hidden.has(span))) return { real: result, view: after };
  return refuse(
    `after this edit a secret in ${path} would no longer be redacted; keep the name and the quotes around its marker`,
  );
}

/** Goes by the text before each marker, so that lines may move without their values being swapped. */
function pairMarkers(text: string, replaced: string, path: string): [Marker, Marker][] {
  const [markers, origins] = [findMarkers(text), findMarkers(replaced)];
  if (markers.length === 1 && origins.length === 1) return [[markers[0]!, origins[0]!]];
  const wanted = groupBy(markers, ({ context }) => context);
  const offered = groupBy(origins, ({ context }) => context);
  if ([...wanted].some(([context, group]) => group.length !== offered.get(context)?.length)) {
    refuse(
      `a redaction marker in the new text of ${path} matches no value that it replaces; edit around the markers, one at a time`,
    );
  }
  return markers.map((marker) => [marker, offered.get(marker.context)!.shift()!]);
}

function findMarkers(text: string): Marker[] {
  return [...text.matchAll(markerPattern)].map(({ index: start, 0: marker }) => {
    const end = start + marker.length;
    return { start, end, context: text.slice(text.lastIndexOf('\n', start) + 1, end).trimStart() };
  });
}

function refuse(message: string): never {
  throw new GortexError('refused', message);
}
