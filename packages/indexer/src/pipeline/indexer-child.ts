import type { ChildProcess } from 'node:child_process';
import { getPriority, setPriority } from 'node:os';
import { forkBundled } from './fork-bundled.ts';
import type { IndexerMessage, IndexerSetup, IndexJob, IndexProgress } from './index-job.ts';

export type Outcome =
  | Exclude<IndexerMessage, { kind: 'progress' }>
  | { readonly kind: 'died'; readonly cause: string };

/** Queries come first. On an idle machine this costs the indexer nothing. */
const niceness = 10;

/** The parent's end of an indexer process. Between jobs it does not keep the parent alive. */
export class IndexerChild {
  readonly #child: ChildProcess;
  #death: Outcome | undefined;
  #onMessage: (message: IndexerMessage | Outcome) => void = () => {};

  constructor(setup: IndexerSetup) {
    this.#child = forkBundled('indexer-process.js', { setup });
    const die = (cause: string) => this.#onMessage((this.#death ??= { kind: 'died', cause }));
    this.#child.on('spawn', () => this.#yieldToQueries());
    this.#child.on('message', (message: IndexerMessage) => this.#onMessage(message));
    this.#child.on('error', (error) => die(error.message));
    this.#child.on('close', (code, signal) => die(signal ?? `exit code ${code}`));
    this.#hold('unref');
  }

  get isAlive(): boolean {
    return this.#death === undefined && !this.#child.killed;
  }

  run(job: IndexJob, onProgress?: (progress: IndexProgress) => void): Promise<Outcome> {
    this.#hold('ref');
    return new Promise<Outcome>((resolve) => {
      this.#onMessage = (message) =>
        message.kind === 'progress' ? onProgress?.(message.progress) : resolve(message);
      // A job that cannot be sent is answered when the process is seen to have ended.
      this.#child.send(job, () => {});
    }).finally(() => this.#hold('unref'));
  }

  /** A thread that is stuck in a parser would block an ordinary exit. */
  kill(): void {
    this.#child.kill('SIGKILL');
  }

  #hold(change: 'ref' | 'unref'): void {
    this.#child[change]();
    this.#child.channel?.[change]();
  }

  #yieldToQueries(): void {
    try {
      setPriority(this.#child.pid!, Math.max(niceness, getPriority()));
    } catch {
      // It has ended already, or a sandbox forbids this.
    }
  }
}
