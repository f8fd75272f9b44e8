import { Worker } from 'node:worker_threads';

/** A thread is dear to start, and a job that ends sooner than this is never deaf for long. */
const watchdogDelayMs = 5000;

const watchdog = `
  const { workerData: parentPid } = require('node:worker_threads');
  setInterval(() => process.ppid === parentPid || process.kill(process.pid, 'SIGKILL'), 200);
`;

/** An ordinary exit would wait for a thread that is stuck in a parser. */
export function exitNow(): void {
  process.kill(process.pid, 'SIGKILL');
}

/**
 * Ends this process once its parent is gone. If the main thread `goesDeaf`, as it does while it
 * builds a store's indexes, another keeps watch.
 */
export function exitWithParent({ goesDeaf = false } = {}): void {
  if (!process.connected) exitNow();
  process.on('disconnect', exitNow);
  if (!goesDeaf) return;
  const options = { eval: true, workerData: process.ppid, execArgv: [] };
  setTimeout(() => new Worker(watchdog, options), watchdogDelayMs);
}
