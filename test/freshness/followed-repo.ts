import { join } from 'node:path';
import { indexRepo, ResidentIndexer } from '../../packages/indexer/src/index.ts';
import { createFolder } from '../support/folders.ts';
import { differences, dumpStore } from './dump-store.ts';
import { Rebuilder } from './rebuilder.ts';

/** A folder whose store is updated in place, as a daemon would, and can be compared with a rebuild. */
export class FollowedRepo {
  readonly root: string;
  readonly storePath = join(createFolder(), 'index.db');
  /** How often an update could not be made in place, and why. */
  readonly rebuilds: string[] = [];
  readonly #rebuiltPath = join(createFolder(), 'index.db');
  readonly #rebuilder = new Rebuilder();
  #resident: ResidentIndexer | undefined;

  static async index(root: string): Promise<FollowedRepo> {
    const repo = new FollowedRepo(root);
    await indexRepo({ root, storePath: repo.storePath });
    return repo;
  }

  private constructor(root: string) {
    this.root = root;
  }

  async update(paths?: readonly string[], onPublished?: () => void) {
    const job = { root: this.root, storePath: this.storePath };
    if (!this.#resident?.isRunning) this.#resident = new ResidentIndexer(job, () => {});
    const outcome = await this.#resident.update(paths, onPublished);
    if (outcome.kind === 'failed') throw outcome.error;
    if (outcome.kind === 'settled') return outcome.summary;
    this.rebuilds.push(outcome.reason);
    return indexRepo(job);
  }

  async differences(): Promise<string[]> {
    await this.#rebuilder.rebuild(this.root, this.#rebuiltPath);
    return differences(dumpStore(this.storePath), dumpStore(this.#rebuiltPath));
  }

  /** Kills the resident indexer, wherever it has got to. */
  async kill(): Promise<void> {
    await this.#resident?.close();
  }

  async close(): Promise<void> {
    this.#rebuilder.close();
    await this.kill();
  }
}
