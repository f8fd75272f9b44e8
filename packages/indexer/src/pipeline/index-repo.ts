import { fork } from 'node:child_process';
import { GortexError } from '@gortex/core-graph';
import { bundledFile } from './bundled-file.ts';
import type {
  IndexerMessage,
  IndexerRequest,
  IndexJob,
  IndexProgress,
  IndexSummary,
} from './index-job.ts';

export interface IndexOptions extends IndexJob {
  readonly onProgress?: (progress: IndexProgress) => void;
  readonly signal?: AbortSignal;
}

/**
 * Brings a store up to date with a folder, in a child process that ends with this one. A new store
 * is renamed over the old, which stays intact if the job fails or is cancelled.
 */
export async function indexRepo(options: IndexOptions): Promise<IndexSummary> {
  const first = await runIndexer(options, false);
  // A crash in native code takes every thread with it, so the second try parses in processes.
  const outcome = first.kind === 'died' ? await runIndexer(options, true) : first;
  if (outcome.kind === 'done') return outcome.summary;
  if (outcome.kind === 'failed') throw new GortexError(outcome.code, outcome.message);
  throw new GortexError(
    'internal',
    `The indexer ended with ${outcome.cause} on ${options.root}; if memory ran out, list large folders in .gortexignore`,
  );
}

type Outcome =
  | Exclude<IndexerMessage, { kind: 'progress' }>
  | { readonly kind: 'died'; readonly cause: string };

function runIndexer(options: IndexOptions, isolate: boolean): Promise<Outcome> {
  const { onProgress, signal, ...job } = options;
  const cancelled: Outcome = {
    kind: 'failed',
    code: 'cancelled',
    message: `Indexing of ${job.root} was cancelled`,
  };
  if (signal?.aborted) return Promise.resolve(cancelled);

  const request: IndexerRequest = { ...job, parentPid: process.pid, isolate };
  const child = fork(bundledFile('indexer-process.js'), [JSON.stringify(request)], {
    execArgv: [],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const kill = () => child.kill('SIGKILL');
  signal?.addEventListener('abort', kill);

  return new Promise<Outcome>((resolve) => {
    child.on('message', (message: IndexerMessage) => {
      if (message.kind === 'progress') onProgress?.(message.progress);
      else resolve(message);
    });
    child.on('error', (error) => resolve({ kind: 'died', cause: error.message }));
    child.on('close', (code, signalName) => {
      const cause = signalName ?? `exit code ${code}`;
      resolve(signal?.aborted ? cancelled : { kind: 'died', cause });
    });
  }).finally(() => {
    signal?.removeEventListener('abort', kill);
    // The child waits for this, since a thread stuck in a parser would block an ordinary exit.
    kill();
  });
}
