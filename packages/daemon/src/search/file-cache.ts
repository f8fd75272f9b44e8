import type { Stats } from 'node:fs';
import type { FileRow } from '@gortex/core-graph/store';
import { LRUCache } from 'lru-cache';
import { type FileStamp, isSameFile, stampOf, tryStat } from '../source/file-stamp.ts';
import { readConfined } from '../source/read-confined.ts';
import { type IndexedContent, visibleText } from '../source/visible-text.ts';
import { buildFilter, type Span, type TrigramFilter } from './trigram-filter.ts';

interface Summary extends FileStamp {
  readonly filter: TrigramFilter;
}

export interface IndexedFile extends IndexedContent, Pick<FileRow, 'size' | 'modifiedMs'> {
  /** Where it is on disk. */
  readonly location: string;
}

export interface CachedFile {
  /** The parts worth searching. Without any, the text is not read, and is empty. */
  readonly spans: readonly Span[];
  readonly text: string;
  readonly stats: Stats;
}

const entryOverheadBytes = 400;

/**
 * Keeps a small filter of each file that was searched and the text of those that passed it, each
 * within half of the limit. Every use checks the file on disk, so nothing here is ever stale.
 */
export class FileCache {
  readonly #summaries: LRUCache<string, Summary>;
  /** Keyed by summary, so that the text of an older version of a file is never found. */
  readonly #texts: LRUCache<Summary, string>;

  constructor(maxBytes: number) {
    const maxSize = Math.ceil(maxBytes / 2);
    this.#texts = new LRUCache({ maxSize });
    this.#summaries = new LRUCache({ maxSize, dispose: (summary) => this.#texts.delete(summary) });
  }

  /** Gives nothing for a file that is gone, or that can no longer be read safely. */
  read(indexed: IndexedFile, select: (filter: TrigramFilter) => Span[]): CachedFile | undefined {
    const { location } = indexed;
    const known = this.#summaries.get(location);
    const stats = known && tryStat(location);
    if (known && stats && isSameFile(known, stats)) {
      const spans = select(known.filter);
      const text = spans.length === 0 ? '' : this.#texts.get(known);
      if (text !== undefined) return { spans, text, stats };
    }
    return this.#load(indexed, known, select);
  }

  #load(
    indexed: IndexedFile,
    known: Summary | undefined,
    select: (filter: TrigramFilter) => Span[],
  ) {
    const { location } = indexed;
    const file = readConfined(location);
    if (!file) return undefined;
    const { bytes, stats } = file;
    // Patterns and filters see only this, so no match, count or error depends on a secret.
    const { text } = visibleText(bytes, indexed);
    const summary =
      known && isSameFile(known, stats) ? known : this.#summarise(location, text, stats);
    const spans = select(summary.filter);
    if (spans.length === 0) return { spans, text: '', stats };
    // A string that is not all ASCII may take two bytes for each character.
    const size = text.length * (text.length === bytes.length ? 1 : 2) + entryOverheadBytes;
    this.#texts.set(summary, text, { size });
    return { spans, text, stats };
  }

  #summarise(location: string, text: string, stats: Stats): Summary {
    const summary = { ...stampOf(stats), filter: buildFilter(text) };
    this.#summaries.set(location, summary, {
      size: summary.filter.buffer.byteLength + entryOverheadBytes,
    });
    return summary;
  }
}
