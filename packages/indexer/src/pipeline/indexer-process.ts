// The entry point of the process that `indexRepo` starts.
import { existsSync } from 'node:fs';
import { describeError, GortexError } from '@gortex/core-graph';
import { BackgroundResolver } from './background-resolver.ts';
import { exitWithParent } from './exit-with-parent.ts';
import { ExtractionPool } from './extraction-pool.ts';
import { startProcess, startThread } from './extraction-worker.ts';
import type { IndexerMessage, IndexerRequest, IndexProgress } from './index-job.ts';

const progressIntervalMs = 100;
/** Workers started before the size of the job is known. */
const earlyWorkers = 2;

const request = JSON.parse(process.argv[2]!) as IndexerRequest;
const send = (message: IndexerMessage) => process.send!(message);

let lastPhase: IndexProgress['phase'] | undefined;
let lastReportMs = 0;

function report(progress: IndexProgress): void {
  const now = Date.now();
  if (progress.phase === lastPhase && now - lastReportMs < progressIntervalMs) return;
  lastPhase = progress.phase;
  lastReportMs = now;
  send({ kind: 'progress', progress });
}

function describeFailure(error: unknown): IndexerMessage {
  if (error instanceof GortexError)
    return { kind: 'failed', code: error.code, message: error.message };
  console.error(error);
  const cause = describeError(error);
  const message = `Indexing of ${request.root} failed with ${cause}; gortex daemon logs has the details`;
  return { kind: 'failed', code: 'internal', message };
}

try {
  const pool = new ExtractionPool(request.isolate ? startProcess : startThread);
  // A first index is sure to need workers, and they take longer to start than all that follows.
  const isFirst = !existsSync(request.storePath);
  const resolver = isFirst ? new BackgroundResolver() : undefined;
  if (isFirst) pool.grow(earlyWorkers);
  exitWithParent(request.parentPid);
  const { updateStore } = await import('./update-store.ts');
  send({ kind: 'done', summary: await updateStore(request, pool, report, resolver) });
} catch (error) {
  send(describeFailure(error));
}
