import { Worker } from 'node:worker_threads';

const watchdog = `
  const { workerData: parentPid } = require('node:worker_threads');
  setInterval(() => process.ppid === parentPid || process.kill(process.pid, 'SIGKILL'), 200);
`;

/**
 * Kills this process once its parent is gone. It takes a thread, because the main one sees no
 * events while it walks folders or builds the store's indexes. The thread also keeps the process alive until then.
 */
export function exitWithParent(parentPid: number): Worker {
  return new Worker(watchdog, { eval: true, workerData: parentPid, execArgv: [] });
}
