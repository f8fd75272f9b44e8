import type { FileRow } from '@gortex/core-graph/store';
import { decodeText, hashContent, redactSecrets } from '@gortex/indexer';

export type IndexedContent = Pick<FileRow, 'path' | 'hash' | 'verbatim'>;

/** Looking for secrets costs more than all else, and is spared if the indexer saw these very bytes. */
export function visibleText(bytes: Uint8Array, indexed: IndexedContent) {
  const hash = hashContent(bytes);
  const isVerbatim = indexed.verbatim && hash === indexed.hash;
  const text = decodeText(bytes);
  return { text: isVerbatim ? text : redactSecrets(text, indexed.path).text, hash, isVerbatim };
}
