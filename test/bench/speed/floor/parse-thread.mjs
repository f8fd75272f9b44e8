// Reads and parses files from a shared queue, and does nothing with the trees.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { parentPort, workerData } from 'node:worker_threads';

const { grammar, paths, taken } = workerData;
const require = createRequire(new URL('../../../../packages/indexer/', import.meta.url));
const { Language, Parser } = require('web-tree-sitter');

await Parser.init();
const parser = new Parser().setLanguage(
  await Language.load(require.resolve(`#grammars/${grammar}`)),
);
parentPort.postMessage('ready');
await once(parentPort, 'message');
for (let path; (path = paths[Atomics.add(taken, 0, 1)]);)
  parser.parse(readFileSync(path, 'utf8')).delete();
parentPort.postMessage('done');
