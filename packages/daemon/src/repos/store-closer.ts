import { setTimeout as sleep } from 'node:timers/promises';
import type { Store } from '@gortex/core-graph/store';

/** For brief uses of a store that were not announced. */
const graceMs = 2000;

/** Closes replaced stores soon, since an open one keeps SQLite from reusing its log. */
export class StoreCloser {
  readonly #reads = new Set<Promise<unknown>>();

  /** No store that is current at any time during `read` is closed before that ends. */
  async reading<Result>(read: () => Promise<Result>): Promise<Result> {
    const running = read();
    this.#reads.add(running);
    try {
      return await running;
    } finally {
      this.#reads.delete(running);
    }
  }

  retire(store: Store): void {
    const grace = sleep(graceMs, undefined, { ref: false });
    void Promise.allSettled([grace, ...this.#reads]).then(() => store.close());
  }
}
