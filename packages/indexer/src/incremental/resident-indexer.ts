import type { ChildProcess } from 'node:child_process';
import { GortexError } from '@gortex/core-graph';
import { forkBundled } from '../pipeline/fork-bundled.ts';
import type { IndexSummary } from '../pipeline/index-job.ts';
import type { ResidentJob, ResidentMessage, UpdateRequest } from './messages.ts';

/** A repo that needs more is rebuilt on each change, by a process that then ends. */
const maxHeapMb = 2048;

export type UpdateOutcome =
  | { readonly kind: 'settled'; readonly summary: IndexSummary }
  /** The process has ended, and only `indexRepo` can bring the store up to date. */
  | { readonly kind: 'rebuild'; readonly reason: string }
  | { readonly kind: 'failed'; readonly error: GortexError };

interface Waiter {
  readonly onPublished: (() => void) | undefined;
  readonly resolve: (outcome: UpdateOutcome) => void;
}

/** A process that keeps a repo's facts in memory, and edits its store in place. */
export class ResidentIndexer {
  /** Resolves once the process is gone, and the store is free for another writer. */
  readonly ended: Promise<void>;
  /** What the process held when it last finished an update. */
  memoryBytes = 0;
  readonly #child: ChildProcess;
  readonly #waiters = new Map<number, Waiter>();
  #lastId = 0;
  #farewell: UpdateOutcome | undefined;

  /** `onCommit` is told of each new generation, with the files whose dependents are still to do. */
  constructor(job: ResidentJob, onCommit: (pending: readonly string[]) => void) {
    this.#child = forkBundled('resident-process.js', {
      setup: job,
      execArgv: [`--max-old-space-size=${maxHeapMb}`],
    });
    this.#child.on('message', (message: ResidentMessage) => {
      if (!this.isRunning) return;
      if (message.kind === 'committed') onCommit(message.pending);
      else this.#receive(message);
    });
    this.ended = new Promise<string>((resolve) => {
      this.#child.on('error', (error) => resolve(error.message));
      this.#child.on('close', (code, signal) => resolve(signal ?? `exit code ${code}`));
    }).then((cause) => {
      this.#end({ kind: 'rebuild', reason: `the indexer ended with ${cause}` });
      this.#answer(Infinity, this.#farewell!);
    });
  }

  get isRunning(): boolean {
    return this.#farewell === undefined;
  }

  get isBusy(): boolean {
    return this.#waiters.size > 0 || this.#lastId === 0;
  }

  /**
   * Resolves when the store equals a rebuild. `onPublished` comes first, as soon as the changed
   * files have their own rows. Calls may overlap, and a later one goes before an earlier one's rest.
   */
  async update(paths?: readonly string[], onPublished?: () => void): Promise<UpdateOutcome> {
    if (this.#farewell) return this.ended.then(() => this.#farewell!);
    const request: UpdateRequest = { id: ++this.#lastId, paths };
    // A request that cannot be sent is answered when the process is seen to have ended.
    this.#child.send(request, () => {});
    return new Promise((resolve) => this.#waiters.set(request.id, { onPublished, resolve }));
  }

  /** Safe at any point: a transaction that is cut short leaves no trace. */
  close(): Promise<void> {
    this.#end({ kind: 'rebuild', reason: 'the indexer was stopped' });
    return this.ended;
  }

  #receive(message: Exclude<ResidentMessage, { kind: 'committed' }>): void {
    switch (message.kind) {
      case 'published':
        for (const [id, { onPublished }] of this.#waiters) if (id <= message.id) onPublished?.();
        return;
      case 'settled':
        this.memoryBytes = message.memoryBytes;
        return this.#answer(message.id, { kind: 'settled', summary: message.summary });
      case 'rebuild':
        return this.#end(message);
      case 'failed':
        return this.#end({ kind: 'failed', error: new GortexError(message.code, message.message) });
    }
  }

  #answer(lastId: number, outcome: UpdateOutcome): void {
    for (const [id, { resolve }] of this.#waiters) {
      if (id > lastId) return;
      this.#waiters.delete(id);
      resolve(outcome);
    }
  }

  #end(farewell: UpdateOutcome): void {
    this.#farewell ??= farewell;
    this.#child.kill('SIGKILL');
  }
}
