import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { TextHits, TextQuery } from '@gortex/core-graph';
import picomatch from 'picomatch';
import type { CachedFile, FileCache, IndexedFile } from './file-cache.ts';
import { endOfLine, LineMatcher } from './line-matcher.ts';
import { tooSlow, withinTime } from './within-time.ts';

export interface SearchOutcome extends TextHits {
  /** Whether some file is no longer as it was indexed. */
  readonly changed: boolean;
}

interface Text extends Pick<CachedFile, 'spans' | 'text'> {
  readonly path: string;
}

/** Guarding a batch against a runaway pattern starts a thread, so a quick pattern gets larger ones. */
const batchCharacters = { least: 512 * 1024, most: 4 * 1024 * 1024 };
const batchMs = 20;
const filesPerTurn = 1000;
const maxMatchingMs = 10_000;

/**
 * Searches files that are in the order of their paths. It works in batches, between which other
 * searches get their turn and this one can be cancelled.
 */
export async function searchFiles(
  files: readonly IndexedFile[],
  query: TextQuery,
  cache: FileCache,
  signal: AbortSignal,
): Promise<SearchOutcome> {
  const matcher = new LineMatcher(query);
  const select = matcher.candidateSpans.bind(matcher);
  const hits = new HitCollector(matcher, query);
  let changed = false;
  let count = 0;
  for (const indexed of filterByGlob(files, query.glob)) {
    const { path, size, modifiedMs } = indexed;
    const file = cache.read(indexed, select);
    changed ||= file?.stats.size !== size || Math.abs(file.stats.mtimeMs - modifiedMs) >= 1;
    if (file?.text) hits.queue({ path, spans: file.spans, text: file.text });
    if (hits.isBatchFull) hits.scanBatch();
    else if (++count % filesPerTurn !== 0) continue;
    await yieldToOthers();
    signal.throwIfAborted();
  }
  hits.scanBatch();
  return { lines: hits.lines, total: hits.total, changed };
}

/** As in an ignore file, a glob without a slash matches at any depth, and a folder's covers its files. */
function filterByGlob(files: readonly IndexedFile[], glob: string): readonly IndexedFile[] {
  if (glob === '') return files;
  const negated = glob.startsWith('!');
  const body = glob.slice(negated ? 1 : 0).replace(/\/+$/, '');
  const pattern = body.includes('/') ? body.replace(/^\.?\//, '') : `**/${body}`;
  return withinTime(glob, () => {
    const matches = picomatch([pattern, `${pattern}/**`], { dot: true });
    return files.filter(({ path }) => matches(path) !== negated);
  });
}

/** Counts every matching line, and keeps those of the page that was asked for. */
class HitCollector {
  readonly lines: TextHits['lines'][number][] = [];
  total = 0;
  readonly #matcher: LineMatcher;
  readonly #query: TextQuery;
  #batch: Text[] = [];
  #characters = 0;
  #maxCharacters = batchCharacters.least;
  #matchingMs = 0;

  constructor(matcher: LineMatcher, query: TextQuery) {
    this.#matcher = matcher;
    this.#query = query;
  }

  get isBatchFull(): boolean {
    return this.#characters >= this.#maxCharacters || this.#batch.length >= filesPerTurn;
  }

  queue(file: Text): void {
    this.#batch.push(file);
    for (const { start, end } of file.spans) this.#characters += end - start;
  }

  scanBatch(): void {
    if (this.#batch.length === 0) return;
    const scan = () => this.#batch.forEach((file) => this.#scan(file));
    const startMs = performance.now();
    if (this.#query.regex) withinTime(this.#query.query, scan);
    else scan();
    const elapsedMs = performance.now() - startMs;
    const { least, most } = batchCharacters;
    this.#maxCharacters = Math.max(least, Math.min(most, (this.#characters * batchMs) / elapsedMs));
    this.#batch = [];
    this.#characters = 0;
    this.#matchingMs += elapsedMs;
    if (this.#query.regex && this.#matchingMs > maxMatchingMs) throw tooSlow();
  }

  #scan({ path, spans, text }: Text): void {
    const { after, limit } = this.#query;
    const ends = this.#matcher.findLines(text, spans);
    this.total += ends.length;
    if (path < after.path) return;
    let line = 0;
    let offset = -1;
    for (const end of ends) {
      if (this.lines.length >= limit) return;
      for (; offset < end; line++) offset = endOfLine(text, offset + 1);
      if (path === after.path && line <= after.line) continue;
      this.lines.push({ path, line, text: this.#matcher.excerpt(text, end) });
    }
  }
}
