// The entry point of the process that an `Analyser` starts. The work is done in a thread, which can
// have a deep stack, and leaves this one free to notice that the parent has gone.
import { Worker } from 'node:worker_threads';
import { bundledFile } from '../pipeline/bundled-file.ts';

const end = () => process.kill(process.pid, 'SIGKILL');

const resourceLimits = { stackSizeMb: 256 };
const thread = new Worker(bundledFile('analysis-thread.js'), { resourceLimits });
thread.on('message', (reply) => process.send!(reply)).on('exit', end);
process.on('message', (job) => thread.postMessage(job)).on('disconnect', end);
