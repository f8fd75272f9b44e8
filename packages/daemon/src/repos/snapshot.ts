import type { Store, StoreSummary } from '@gortex/core-graph/store';
import type { CheckoutState } from '../git/checkout-state.ts';
import type { StoreKeeper } from './store-keeper.ts';

/** One generation of an index, with what git said of the files it was made from. */
export class Snapshot {
  readonly summary: StoreSummary;
  readonly git: CheckoutState;
  readonly #keeper: StoreKeeper;

  constructor(keeper: StoreKeeper, summary: StoreSummary, git: CheckoutState) {
    this.summary = summary;
    this.git = git;
    this.#keeper = keeper;
  }

  /** Opens it, if it was closed to save memory. Across an `await`, keep it only within `reading`. */
  get store(): Store {
    return this.#keeper.store;
  }
}
