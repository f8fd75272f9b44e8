/**
 * A Bloom filter of the three-byte runs in a file, a sixteenth to an eighth of its size. It rules
 * most files out of a search without reading them. Letter case is ignored.
 */
export type TrigramFilter = Int32Array;

const bytesPerWord = 64;

export function buildFilter(bytes: Uint8Array): TrigramFilter {
  const words = 2 ** Math.ceil(Math.log2(Math.max(8, bytes.length / bytesPerWord)));
  const filter = new Int32Array(words);
  const wordMask = words - 1;
  let window = 0;
  for (let index = 0; index < bytes.length; index++) {
    window = slide(window, bytes[index]!);
    const hash = scatter(window);
    filter[(hash >>> 5) & wordMask]! |= 1 << hash;
  }
  return filter;
}

/** Only ASCII is used: other text has different bytes in another case or another encoding. */
export function trigramsOf(literal: string): number[] {
  return literal.split(/[^ -~]+/).flatMap((run) => {
    let window = 0;
    return Array.from(Buffer.from(run), (byte) => scatter((window = slide(window, byte)))).slice(2);
  });
}

export function mayHoldAll(filter: TrigramFilter, trigrams: readonly number[]): boolean {
  const wordMask = filter.length - 1;
  return trigrams.every((hash) => (filter[(hash >>> 5) & wordMask]! & (1 << hash)) !== 0);
}

function slide(window: number, byte: number): number {
  return ((window << 8) | byte | 0x20) & 0xffffff;
}

function scatter(window: number): number {
  const mixed = Math.imul(window, 0x9e3779b1);
  return (mixed ^ (mixed >>> 15)) >>> 0;
}
