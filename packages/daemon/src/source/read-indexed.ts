import { FileText, shortenHash } from '@gortex/core-graph';
import type { FileRow } from '@gortex/core-graph/store';
import { decodeText, hashContent, redactSecrets } from '@gortex/indexer';
import { LRUCache } from 'lru-cache';
import { type FileStamp, isSameFile, stampOf, tryStat } from './file-stamp.ts';
import { readConfined } from './read-confined.ts';

/** The files read lately, of all repos together. An agent's questions keep to a few of them. */
const recent = new LRUCache<string, { readonly file: FileText; readonly stamp: FileStamp }>({
  maxSize: 24 * 2 ** 20,
  sizeCalculation: ({ file }) => 300 + file.text.length + 8 * file.lineCount,
});

/** The redacted text of an indexed file as it is on disk now, or nothing if it is gone. */
export function readIndexed(location: string, row: FileRow): FileText | undefined {
  const known = recent.get(location);
  if (known?.file.hash === row.hash && isSameFile(known.stamp, tryStat(location)))
    return known.file;
  const read = readConfined(location);
  if (!read) return undefined;
  const file = toText(read.bytes, row);
  recent.set(location, { file, stamp: stampOf(read.stats) });
  return file;
}

/** Looking for secrets costs more than all else, and is spared if the indexer saw these very bytes. */
function toText(bytes: Uint8Array, row: FileRow): FileText {
  const hash = hashContent(bytes);
  const text = decodeText(bytes);
  if (row.verbatim && hash === row.hash) return new FileText(text, hash, shortenHash(hash));
  return new FileText(redactSecrets(text, row.path).text, hash);
}
