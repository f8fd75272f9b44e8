/**
 * Divides a text into blocks of whole lines, and holds for each its end and a Bloom filter of its
 * runs of three characters. At an eighth of the text's size, it spares a search most of the
 * reading. Letter case is ignored.
 */
export type TrigramFilter = Int32Array;

export interface Span {
  readonly start: number;
  readonly end: number;
}

const blockLength = 2048;
const hashBits = 11;
const wordsPerBlock = 1 + 2 ** hashBits / 32;

export function buildFilter(text: string): TrigramFilter {
  const filter = new Int32Array(Math.ceil(text.length / blockLength) * wordsPerBlock);
  let block = 0;
  for (let start = 0; start < text.length; block += wordsPerBlock) {
    const end = text.indexOf('\n', start + blockLength) + 1 || text.length;
    filter[block] = end;
    for (let window = 0; start < end; start++) {
      window = slide(window, text.charCodeAt(start));
      const bit = scatter(window);
      filter[block + 1 + (bit >>> 5)]! |= 1 << bit;
    }
  }
  return filter.subarray(0, block);
}

/** Only ASCII is used, because the filter folds the case of nothing else. */
export function trigramsOf(literal: string): number[] {
  return literal.split(/[^ -~]+/).flatMap((run) => {
    let window = 0;
    return Array.from(Buffer.from(run), (code) => scatter((window = slide(window, code)))).slice(2);
  });
}

/** The parts of the text that may hold all the trigrams of one of the alternatives. */
export function candidateSpans(
  filter: TrigramFilter,
  alternatives: readonly (readonly number[])[],
): Span[] {
  const spans: { start: number; end: number }[] = [];
  for (let block = 0, start = 0; block < filter.length; block += wordsPerBlock) {
    const end = filter[block]!;
    if (holdsAny(filter, block, alternatives)) {
      const last = spans.at(-1);
      if (last?.end === start) last.end = end;
      else spans.push({ start, end });
    }
    start = end;
  }
  return spans;
}

function holdsAny(
  filter: TrigramFilter,
  block: number,
  alternatives: readonly (readonly number[])[],
) {
  for (const trigrams of alternatives) if (holdsAll(filter, block, trigrams)) return true;
  return false;
}

function holdsAll(filter: TrigramFilter, block: number, trigrams: readonly number[]): boolean {
  for (const bit of trigrams)
    if ((filter[block + 1 + (bit >>> 5)]! & (1 << bit)) === 0) return false;
  return true;
}

function slide(window: number, code: number): number {
  return ((window << 8) | (code & 0xff) | 0x20) & 0xffffff;
}

function scatter(window: number): number {
  return Math.imul(window, 0x9e3779b1) >>> (32 - hashBits);
}
