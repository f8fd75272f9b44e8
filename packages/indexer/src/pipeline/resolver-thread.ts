// The entry point of the thread that resolves facts into graphs, while the main thread writes them.
import { on } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import type { FileGraph } from '@gortex/core-graph/store';
import { loadLanguage } from '../languages/registry.ts';
import { resolveRepo, type RepoFile } from '../resolver/resolve-repo.ts';
import { packGraphs } from './graph-batch.ts';
import type { ResolverInput, ResolverOutput, ResolverSetup } from './resolver-messages.ts';
import { decodeFacts } from './stored-facts.ts';
import { readLibrary } from './stored-libraries.ts';
import { textReader } from './text-reader.ts';
import { tuneCompiler } from './tune-compiler.ts';

const rowsPerBatch = 2000;
/** Past this many unwritten batches the resolver waits, so that a slow disk cannot fill memory. */
const maxBacklog = 32;

const { backlog } = workerData as ResolverSetup;
const send = (message: ResolverOutput) => parentPort!.postMessage(message);

async function receiveFiles(): Promise<{ root: string; files: RepoFile[] }> {
  const received: RepoFile[] = [];
  for await (const [message] of on(parentPort!, 'message')) {
    const { files, root } = message as ResolverInput;
    for (const { id, path, language, facts, problem } of files) {
      received.push({ id, path, facts: facts && decodeFacts(facts, problem) });
      // This thread has nothing else to do yet.
      if (facts) await loadLanguage(language!);
    }
    if (root !== undefined) return { root, files: received };
  }
  throw new Error('The files to resolve never came.');
}

function sendGraphs(graphs: readonly FileGraph[]): void {
  Atomics.wait(backlog, 0, maxBacklog);
  Atomics.add(backlog, 0, 1);
  send({ kind: 'graphs', batch: packGraphs(graphs) });
}

// This is the last of the threads that every run needs.
tuneCompiler();
const { root, files } = await receiveFiles();
const resolved = await resolveRepo({
  files,
  readText: textReader(root, files),
  library: readLibrary,
});
const graphs: FileGraph[] = [];
let rowCount = 0;
for (const graph of resolved.graphs()) {
  graphs.push(graph);
  rowCount += graph.symbols.length + graph.sites.length;
  if (rowCount < rowsPerBatch) continue;
  sendGraphs(graphs.splice(0));
  rowCount = 0;
}
sendGraphs(graphs);
const { entries, packages } = resolved;
send({ kind: 'end', entries, packages });
// The main thread builds the store's indexes meanwhile.
send({ kind: 'contracts', contracts: await resolved.contracts() });
