// Stands in for the extraction thread, and misbehaves as a file's name tells it to.
import { parentPort } from 'node:worker_threads';

parentPort.postMessage('ready');
parentPort.on('message', (tasks) => {
  for (const { path } of tasks) {
    if (path === 'throws') throw new Error('unreachable');
    if (path === 'hangs') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    parentPort.postMessage({ kind: 'skipped', reason: `answer for ${path}` });
  }
});
