import { lstatSync, type Stats } from 'node:fs';
import { decodeText } from '@gortex/indexer';
import { LRUCache } from 'lru-cache';
import { type ConfinedFile, locate, readConfined } from '../source/read-confined.ts';
import { buildFilter, type TrigramFilter } from './trigram-filter.ts';

/** What tells that a file is no longer the one that was read. */
type Stamp = Pick<Stats, 'ino' | 'size' | 'ctimeMs'>;

interface Summary extends Stamp {
  readonly filter: TrigramFilter;
}

export interface CachedFile {
  /** Absent when the file's filter rules it out. */
  readonly text: string | undefined;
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
  read(
    root: string,
    path: string,
    wanted: (filter: TrigramFilter) => boolean,
  ): CachedFile | undefined {
    const location = locate(root, path);
    const known = this.#summaries.get(location);
    const stats = known && tryStat(location);
    if (known && stats && isSame(known, stats)) {
      if (!wanted(known.filter)) return { text: undefined, stats };
      const text = this.#texts.get(known);
      if (text !== undefined) return { text, stats };
    }

    const file = readConfined(root, path);
    if (!file) return undefined;
    const summary = known && isSame(known, file.stats) ? known : this.#summarise(location, file);
    if (!wanted(summary.filter)) return { text: undefined, stats: file.stats };
    const text = decodeText(file.bytes);
    // A string that is not all ASCII may take two bytes for each character.
    const size = text.length * (text.length === file.bytes.length ? 1 : 2) + entryOverheadBytes;
    this.#texts.set(summary, text, { size });
    return { text, stats: file.stats };
  }

  #summarise(location: string, { bytes, stats }: ConfinedFile): Summary {
    const summary = {
      ino: stats.ino,
      size: stats.size,
      ctimeMs: stats.ctimeMs,
      filter: buildFilter(bytes),
    };
    this.#summaries.set(location, summary, {
      size: summary.filter.byteLength + entryOverheadBytes,
    });
    return summary;
  }
}

function isSame(a: Stamp, b: Stamp): boolean {
  return a.ino === b.ino && a.size === b.size && a.ctimeMs === b.ctimeMs;
}

function tryStat(location: string): Stats | undefined {
  try {
    return lstatSync(location);
  } catch {
    return undefined;
  }
}
