import { ask, type Checkout, createReader, type GraphReader } from '@gortex/core-graph';
import type { LimitFunction } from 'p-limit';
import type { RepoEntry } from '../config/config.ts';
import { outsideGit } from '../git/checkout-state.ts';
import type { Home } from '../home.ts';
import type { Log } from '../lifecycle/log.ts';
import type { TextSearch } from '../search/text-search.ts';
import { createCheckoutSource } from '../source/checkout-source.ts';
import { freshnessCoverage } from './freshness-coverage.ts';
import { loadStoreModule } from './load-store-module.ts';
import { RepoFiles } from './repo-files.ts';
import { type ProgressListener, RepoIndex } from './repo-index.ts';

/** What the repos of one daemon have in common. */
export interface RepoServices {
  readonly home: Home;
  readonly log: Log;
  readonly daemonName: () => string;
  readonly search: TextSearch;
  /** Two queues of index jobs, so that an operator never waits behind the daemon's own. */
  readonly foreground: LimitFunction;
  readonly background: LimitFunction;
}

/** A file that changes all the time, or a folder that is gone, must not keep an indexer running. */
const minRefreshIntervalMs = 2000;

/** One tracked folder: its settings, its index, and the reader that answers for it. */
export class TrackedRepo {
  entry: RepoEntry;
  /** Whether an update was ever asked for. */
  scheduled = false;
  readonly index: RepoIndex;
  readonly reader: GraphReader;
  readonly #files: RepoFiles;
  readonly #services: RepoServices;
  #cached: { readonly inputs: readonly unknown[]; readonly checkout: Checkout } | undefined;
  #storeReader: Promise<GraphReader> | undefined;
  #refreshQueued = false;
  #refreshedMs = 0;
  #behindSinceMs: number | undefined;

  constructor(entry: RepoEntry, services: RepoServices) {
    this.entry = entry;
    this.#services = services;
    this.#files = new RepoFiles(services.home, entry.root);
    this.index = new RepoIndex(entry.root, this.#files, services);
    this.reader = createReader(async (method, request, context) => {
      const reader = await (this.#storeReader ??= this.#createStoreReader());
      const answer = await ask(reader, method, request, context);
      const coverage = freshnessCoverage(answer.coverage, this.entry.name, this.index);
      return coverage === answer.coverage ? answer : { ...answer, coverage };
    });
  }

  /** The same object for as long as nothing changes, which lets readers cache by it. */
  get checkout(): Checkout {
    const { snapshot, progress, failure } = this.index;
    const state = snapshot ? 'ready' : failure && !progress ? 'failed' : 'indexing';
    const daemon = this.#services.daemonName();
    const inputs = [snapshot, this.entry, state, daemon];
    if (this.#cached?.inputs.every((input, index) => input === inputs[index]))
      return this.#cached.checkout;

    const { origin, ...git } = snapshot?.git ?? outsideGit;
    const { name, workspace } = this.entry;
    const checkoutId = this.#files.id;
    const repoId = origin || `local:${checkoutId}`;
    const checkout: Checkout = { ...git, repoId, checkoutId, name, workspace, daemon, state };
    this.#cached = { inputs, checkout };
    return checkout;
  }

  /** How long an update has been wanted without one succeeding. */
  get lagMs(): number {
    return this.#behindSinceMs === undefined ? 0 : Date.now() - this.#behindSinceMs;
  }

  sync(listener?: ProgressListener): Promise<void> {
    this.scheduled = true;
    this.#behindSinceMs ??= Date.now();
    return this.#services.foreground(() => this.#update(listener));
  }

  /** Brings the index up to date when its turn comes. A failure shows in status and in coverage. */
  refresh(): void {
    if (this.#refreshQueued) return;
    this.#refreshQueued = true;
    this.scheduled = true;
    this.#behindSinceMs ??= Date.now();
    void this.#services.background(async () => {
      this.#refreshQueued = false;
      await this.#update();
    });
  }

  async remove(): Promise<void> {
    this.#services.search.forget(this.entry.root);
    await this.index.close();
    this.#files.removeIndex();
  }

  async #update(listener?: ProgressListener): Promise<void> {
    await this.index.update(listener);
    if (!this.index.failure) this.#behindSinceMs = this.#refreshQueued ? Date.now() : undefined;
  }

  async #createStoreReader(): Promise<GraphReader> {
    const [{ createRepoReader }] = await Promise.all([loadStoreModule(), this.index.opened]);
    const { root } = this.entry;
    const store = () => this.index.snapshot?.store;
    const onChange = () => {
      if (Date.now() - this.#refreshedMs < minRefreshIntervalMs) return;
      this.#refreshedMs = Date.now();
      this.refresh();
    };
    return createRepoReader({
      checkout: () => this.checkout,
      store,
      source: createCheckoutSource({ root, store, search: this.#services.search, onChange }),
      onDamage: () => {
        this.#services.log.warn({ root }, 'the index is damaged, and will be rebuilt');
        this.index.discard();
        this.refresh();
      },
    });
  }
}
