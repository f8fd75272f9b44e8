import { statSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { GortexError, toGortexError } from '@gortex/core-graph';
import type { Store } from '@gortex/core-graph/store';
import { type IndexProgress, indexRepo } from '@gortex/indexer';
import { type CheckoutState, readCheckoutState } from '../git/checkout-state.ts';
import type { Home } from '../home.ts';
import type { Log } from '../lifecycle/log.ts';
import { realPath } from '../paths.ts';
import { loadStoreModule } from './load-store-module.ts';
import type { RepoFiles } from './repo-files.ts';

export type ProgressListener = (progress: IndexProgress) => void;

/** An index, with what git said of the files it was made from. */
export interface Snapshot {
  readonly store: Store;
  readonly git: CheckoutState;
}

/** Long enough for every query that started on a store before it was replaced. */
const closeDelayMs = 60_000;

/** Keeps the index of one folder: opens it, brings it up to date, and replaces it when damaged. */
export class RepoIndex {
  /** What queries read. It stays in use while the next one is built. */
  snapshot: Snapshot | undefined;
  /** How far the running update is, if there is one. */
  progress: IndexProgress | undefined;
  failure: GortexError | undefined;
  warnings: readonly string[] = [];
  /** Whether any update has ended since the daemon started. */
  checked = false;
  /** Resolves once an index left by an earlier daemon is in use. */
  readonly opened: Promise<void>;

  readonly #root: string;
  readonly #files: RepoFiles;
  readonly #home: Home;
  readonly #log: Log;
  readonly #closing = new AbortController();
  readonly #listeners = new Set<ProgressListener>();
  #lastUpdate: Promise<void>;

  constructor(root: string, files: RepoFiles, { home, log }: { home: Home; log: Log }) {
    this.#root = root;
    this.#files = files;
    this.#home = home;
    this.#log = log;
    const git = files.readState();
    this.opened = git
      ? this.#open(git).catch((error: unknown) => this.#fail(error))
      : Promise.resolve();
    this.#lastUpdate = this.opened;
  }

  /**
   * Resolves when the index holds every change made before the call, or `failure` says why not.
   * Updates run one at a time.
   */
  async update(listener?: ProgressListener): Promise<void> {
    if (listener) this.#listeners.add(listener);
    this.#lastUpdate = this.#lastUpdate.then(() => this.#update());
    await this.#lastUpdate;
    if (listener) this.#listeners.delete(listener);
  }

  /** Stops answering from the present index, so that the next update starts from nothing. */
  discard(): void {
    this.#replace(undefined);
  }

  async close(): Promise<void> {
    this.#closing.abort(
      new GortexError(
        'cancelled',
        `${this.#root} is no longer being indexed; see \`gortex status\``,
      ),
    );
    await this.#lastUpdate;
    this.discard();
  }

  async #update(): Promise<void> {
    this.#report({ phase: 'discovering', done: 0, total: 0 });
    try {
      this.#closing.signal.throwIfAborted();
      await this.#build();
      this.failure = undefined;
    } catch (error) {
      this.#fail(error);
    } finally {
      this.progress = undefined;
      this.checked = true;
    }
  }

  async #build(): Promise<void> {
    const root = this.#root;
    const startMs = Date.now();
    if (realPath(root) !== root || !statSync(root, { throwIfNoEntry: false })?.isDirectory()) {
      throw new GortexError(
        'not_found',
        `the folder ${root} is gone; restore it, or run \`gortex untrack\` on it`,
      );
    }
    const before = this.snapshot;
    if (!before) this.#files.removeIndex();
    this.#files.prepare();
    const [summary, git] = await Promise.all([
      indexRepo({
        root,
        storePath: this.#files.storePath,
        privateFolders: [this.#home.root],
        onProgress: (progress) => this.#report(progress),
        signal: this.#closing.signal,
      }),
      readCheckoutState(root),
      loadStoreModule(),
    ]);

    // A query found damage meanwhile, in the index that this run started from.
    if (before && !this.snapshot) return this.#build();
    if (!isDeepStrictEqual(before?.git, git)) this.#files.writeState(git);
    if (summary.changed) await this.#open(git);
    else if (before) this.snapshot = { store: before.store, git };
    this.warnings = summary.warnings;
    if (!this.snapshot)
      throw new GortexError('internal', `the index of ${root} is damaged; run \`gortex sync\``);
    this.#log.info({ root, ...summary, ms: Date.now() - startMs }, 'indexed');
  }

  async #open(git: CheckoutState): Promise<void> {
    const store = (await loadStoreModule()).openStore(this.#files.storePath);
    this.#replace(store && { store, git });
  }

  #replace(snapshot: Snapshot | undefined): void {
    const old = this.snapshot?.store;
    if (old) setTimeout(() => old.close(), closeDelayMs).unref();
    this.snapshot = snapshot;
  }

  #report(progress: IndexProgress): void {
    this.progress = progress;
    for (const listener of this.#listeners) listener(progress);
  }

  #fail(error: unknown): void {
    this.failure = toGortexError(error);
    if (this.failure.code !== 'cancelled')
      this.#log.error({ root: this.#root }, this.failure.message);
  }
}
