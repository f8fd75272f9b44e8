import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { describeError, GortexError, type TextQuery } from '@gortex/core-graph';
import type { Store } from '@gortex/core-graph/store';
import type { SearchCommand, SearchReply, SearchSettings } from './messages.ts';
import type { SearchOutcome } from './search-files.ts';

/** The daemon's end of the search thread, which starts with the first search. */
export class TextSearch {
  readonly #waiting = new Map<number, (reply: SearchReply) => void>();
  /** For each root, the index whose list of files the thread has. */
  readonly #listed = new Map<string, Store>();
  #worker: Worker | undefined;
  #lastId = 0;
  #settings: SearchSettings = { cacheBytes: 1 };

  /** A new limit empties the cache. */
  limitTo(cacheBytes: number): void {
    if (cacheBytes === this.#settings.cacheBytes) return;
    this.#settings = { cacheBytes };
    if (this.#worker) this.#send({ kind: 'settings', cacheBytes });
  }

  /** Searches the files that `store` lists, as they are on disk now. */
  async search(
    root: string,
    store: Store,
    query: TextQuery,
    signal: AbortSignal,
  ): Promise<SearchOutcome> {
    signal.throwIfAborted();
    if (this.#listed.get(root) !== store) {
      const files = store.files().map(({ path, size, modifiedMs, hash, verbatim }) => ({
        path,
        location: join(root, path),
        size,
        modifiedMs,
        hash,
        verbatim,
      }));
      this.#send({ kind: 'files', root, files });
      this.#listed.set(root, store);
    }
    const id = ++this.#lastId;
    const cancel = () => this.#send({ kind: 'cancel', id });
    signal.addEventListener('abort', cancel);
    const reply = await new Promise<SearchReply>((resolve) => {
      this.#waiting.set(id, resolve);
      this.#send({ kind: 'search', id, root, query });
    });
    this.#waiting.delete(id);
    signal.removeEventListener('abort', cancel);
    if ('outcome' in reply) return reply.outcome;
    throw new GortexError(reply.code, reply.message);
  }

  forget(root: string): void {
    if (this.#listed.delete(root)) this.#send({ kind: 'forget', root });
  }

  #send(command: SearchCommand): void {
    this.#worker ??= this.#start();
    this.#worker.postMessage(command);
  }

  #start(): Worker {
    const script = new URL('./search-worker.js', import.meta.url);
    return new Worker(script, { workerData: this.#settings })
      .on('message', (reply: SearchReply) => this.#waiting.get(reply.id)?.(reply))
      .on('error', (error) => {
        this.#worker = undefined;
        this.#listed.clear();
        const message = `the text search failed (${describeError(error)}); try again`;
        for (const [id, resolve] of this.#waiting) resolve({ id, code: 'internal', message });
      });
  }
}
