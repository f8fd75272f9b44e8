/** An open index, as far as the limits are concerned. */
export interface Closable {
  /** What it is expected to grow to. */
  readonly bytes: number;
  readonly isBeingRead: boolean;
  closeForNow(): void;
}

interface Use {
  count: number;
  lastMs: number;
}

const idleMs = 60_000;
/** Each takes three descriptors. Even a limit of 256 leaves room for this many. */
const alwaysAffordable = 32;

/** Keeps the open indexes of a daemon within its memory and its file descriptors. */
export class OpenStores {
  readonly #uses = new Map<Closable, Use>();
  #maxBytes = Infinity;
  #maxCount: number | undefined;
  #bytes = 0;

  limitTo(maxBytes: number): void {
    this.#maxBytes = maxBytes;
    this.#trim();
  }

  /** Counts memory that closing a store does not free, or with a negative amount stops doing so. */
  reserve(bytes: number): void {
    this.#bytes += bytes;
  }

  /** Closes others, if that is needed to make room for it. */
  used(store: Closable): void {
    const use = this.#uses.get(store);
    if (use) {
      use.count++;
      use.lastMs = performance.now();
      return;
    }
    this.#bytes += store.bytes;
    this.#uses.set(store, { count: 1, lastMs: performance.now() });
    this.#trim(store);
  }

  forget(store: Closable): void {
    if (this.#uses.delete(store)) this.#bytes -= store.bytes;
  }

  /** One store stays open whatever its size, and so do those that are being read. */
  #trim(spared?: Closable): void {
    while (this.#uses.size > 1 && this.#isOverfull()) {
      const store = this.#leastNeeded(spared);
      if (!store) return;
      this.forget(store);
      store.closeForNow();
    }
  }

  #isOverfull(): boolean {
    if (this.#bytes > this.#maxBytes) return true;
    const { size } = this.#uses;
    return size > alwaysAffordable && size > (this.#maxCount ??= descriptorLimit() / 6);
  }

  /**
   * An idle one, or else the one least used since it was opened. Going by age alone would have each
   * search of more repos than fit close every store just before it is needed again.
   */
  #leastNeeded(spared: Closable | undefined): Closable | undefined {
    const idleSinceMs = performance.now() - idleMs;
    let least: { store: Closable; count: number } | undefined;
    for (const [store, { count, lastMs }] of this.#uses) {
      if (store === spared || store.isBeingRead) continue;
      if (lastMs < idleSinceMs) return store;
      if (!least || count <= least.count) least = { store, count };
    }
    return least?.store;
  }
}

function descriptorLimit(): number {
  // Otherwise the report looks up the name of each socket's other end.
  Object.assign(process.report, { excludeNetwork: true });
  const { userLimits } = process.report.getReport() as {
    userLimits: { open_files: { soft: number | 'unlimited' } };
  };
  return Number(userLimits.open_files.soft) || Infinity;
}
