import { Worker } from 'node:worker_threads';
import type { FileGraph, FileRow } from '@gortex/core-graph/store';
import { bundledFile } from './bundled-file.ts';
import { unpackGraphs } from './graph-batch.ts';
import type { ResolverInput, ResolverOutput, ResolverSetup } from './resolver-messages.ts';
import { tuneCompiler } from './tune-compiler.ts';

const filesPerMessage = 128;

/** Enough for the longest chains of re-exports and supertypes, which the resolver recurses along. */
const resourceLimits = { stackSizeMb: 64 };

/** The main thread's end of the resolver thread. */
export class BackgroundResolver {
  private readonly thread: Worker;
  private readonly backlog = new Int32Array(new SharedArrayBuffer(4));
  private readonly unsent: FileRow[] = [];
  private readonly failure: Promise<Error>;

  constructor(root: string) {
    const workerData: ResolverSetup = { root, backlog: this.backlog };
    this.thread = new Worker(bundledFile('resolver-thread.js'), { workerData, resourceLimits });
    // No thread that every run needs starts later than this one.
    this.thread.on('online', tuneCompiler);
    this.failure = new Promise((resolve) => this.thread.on('error', resolve));
  }

  addFile(row: FileRow): void {
    if (this.unsent.push(row) === filesPerMessage) this.sendFiles(false);
  }

  /** Hands over each file's graph, in id order, and then gives what concerns the whole repo. */
  resolve(onGraph: (graph: FileGraph) => void): Promise<ResolverOutput & { kind: 'end' }> {
    this.sendFiles(true);
    return new Promise((resolve, reject) => {
      void this.failure.then(reject);
      this.thread.on('message', (message: ResolverOutput) => {
        if (message.kind === 'end') return resolve(message);
        try {
          for (const graph of unpackGraphs(message.batch)) onGraph(graph);
        } catch (error) {
          reject(error);
        }
        Atomics.sub(this.backlog, 0, 1);
        Atomics.notify(this.backlog, 0);
      });
    });
  }

  private sendFiles(isLast: boolean): void {
    const input: ResolverInput = { files: this.unsent.splice(0), isLast };
    this.thread.postMessage(input);
  }
}
