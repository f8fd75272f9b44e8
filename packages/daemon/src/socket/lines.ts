import type { Readable } from 'node:stream';

/**
 * Splits a stream at line feeds. `node:readline` will not do: it also splits at U+2028, which JSON
 * leaves unescaped. Leaving the loop early keeps the stream open for another reader.
 */
export async function* readLines(stream: Readable): AsyncGenerator<string, void> {
  let parts: Buffer[] = [];
  for await (const chunk of stream.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    let start = 0;
    for (let end = chunk.indexOf(10); end !== -1; end = chunk.indexOf(10, start)) {
      const line = Buffer.concat([...parts, chunk.subarray(start, end)]).toString();
      parts = [];
      start = end + 1;
      yield line;
    }
    if (start < chunk.length) parts.push(chunk.subarray(start));
  }
}
