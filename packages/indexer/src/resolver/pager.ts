import type { PagedFile } from './paged-file.ts';

/** Few enough that tables which are read once are freed while that is cheap for the collector. */
const maxRecentFiles = 16;
/** Resolving and finding contracts each load every file. More loads than that show demand. */
const loadsOfWantedFile = 3;
const maxWantedBytes = 96 * 2 ** 20;

/** Chooses whose tables stay in memory: the latest few files', and those often asked for. */
export class Pager {
  readonly #recent = new Set<PagedFile>();
  readonly #wanted = new Set<PagedFile>();
  readonly #unloaded = new Set<PagedFile>();
  #wantedBytes = 0;

  admit(file: PagedFile): void {
    if (file.loads < loadsOfWantedFile) {
      if (this.#recent.size === maxRecentFiles) this.#evict(this.#recent);
      this.#recent.add(file);
      return;
    }
    this.#wantedBytes += file.byteLength;
    while (this.#wantedBytes > maxWantedBytes && this.#wanted.size > 0)
      this.#wantedBytes -= this.#evict(this.#wanted).byteLength;
    this.#wanted.add(file);
  }

  /** Frees what was learned about unloaded files. No file may be in the middle of resolving. */
  sweep(): void {
    for (const file of this.#unloaded) if (!file.isLoaded) file.forget();
    this.#unloaded.clear();
  }

  /** The oldest that has not been read since it was last the oldest. */
  #evict(queue: Set<PagedFile>): PagedFile {
    for (;;) {
      const file = queue.values().next().value!;
      queue.delete(file);
      if (!file.isInUse) {
        file.unload();
        this.#unloaded.add(file);
        return file;
      }
      file.isInUse = false;
      queue.add(file);
    }
  }
}
