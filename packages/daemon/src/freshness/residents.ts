import { setTimeout as sleep } from 'node:timers/promises';
import type { ResidentIndexer } from '@gortex/indexer';

const maxResidents = 3;
const idleMs = 5 * 60_000;
/** For the one that is kept although it alone is over the limit, since more saves are likely. */
const oversizedIdleMs = 30_000;
const retryMs = 50;

/** The indexer processes that a daemon keeps for the repos edited last. */
export class Residents {
  /** With the timer that ends each. The one that was used longest ago comes first. */
  readonly #running = new Map<ResidentIndexer, NodeJS.Timeout>();
  #maxBytes = Infinity;

  limitTo(maxBytes: number): void {
    this.#maxBytes = maxBytes;
    this.trim();
  }

  /** Ends idle ones, oldest first, until the rest are within the limit. */
  trim(): void {
    const residents = [...this.#running.keys()].filter(({ isRunning }) => isRunning);
    let bytes = residents.reduce((sum, { memoryBytes }) => sum + memoryBytes, 0);
    for (const resident of residents.filter(({ isBusy }) => !isBusy)) {
      if (bytes <= this.#maxBytes) return;
      if (resident === residents.at(-1)) return this.keep(resident, oversizedIdleMs);
      bytes -= resident.memoryBytes;
      void resident.close();
    }
  }

  /** Waits until there is room for one more, which it makes by ending an idle one. */
  async start(create: () => ResidentIndexer): Promise<ResidentIndexer> {
    while (this.#running.size >= maxResidents) {
      const idle = [...this.#running.keys()].find(({ isBusy }) => !isBusy);
      await (idle ? idle.close() : sleep(retryMs));
    }
    const resident = create();
    this.keep(resident);
    void resident.ended.then(() => this.#forget(resident));
    return resident;
  }

  /** Starts its idle time afresh. */
  keep(resident: ResidentIndexer, forMs = idleMs): void {
    this.#forget(resident);
    const leave = () => (resident.isBusy ? this.keep(resident) : void resident.close());
    this.#running.set(resident, setTimeout(leave, forMs).unref());
  }

  #forget(resident: ResidentIndexer): void {
    clearTimeout(this.#running.get(resident));
    this.#running.delete(resident);
  }
}
