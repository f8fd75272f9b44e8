// The entry point of the thread that searches text, so that no pattern can hold up the daemon.
import { parentPort, workerData } from 'node:worker_threads';
import { compareText, toGortexError } from '@gortex/core-graph';
import { FileCache, type IndexedFile } from './file-cache.ts';
import type { SearchCommand, SearchReply, SearchSettings } from './messages.ts';
import { searchFiles } from './search-files.ts';

let cache = new FileCache((workerData as SearchSettings).cacheBytes);
const filesByRoot = new Map<string, readonly IndexedFile[]>();
const running = new Map<number, AbortController>();

parentPort?.on('message', (command: SearchCommand) => {
  switch (command.kind) {
    case 'files':
      return void filesByRoot.set(
        command.root,
        command.files.toSorted((a, b) => compareText(a.path, b.path)),
      );
    case 'settings':
      return void (cache = new FileCache(command.cacheBytes));
    case 'forget':
      return void filesByRoot.delete(command.root);
    case 'search':
      return void search(command).then((reply) => parentPort?.postMessage(reply));
    case 'cancel':
      return running.get(command.id)?.abort();
  }
});

async function search({
  id,
  root,
  query,
}: SearchCommand & { kind: 'search' }): Promise<SearchReply> {
  const controller = new AbortController();
  running.set(id, controller);
  try {
    const files = filesByRoot.get(root) ?? [];
    return { id, outcome: await searchFiles(files, query, cache, controller.signal) };
  } catch (error) {
    const { code, message } = toGortexError(error);
    return { id, code, message };
  } finally {
    running.delete(id);
  }
}
