// The entry point of the process that an `Analyser` starts. The work is done in a thread, which can
// have a deep stack, and leaves this one free to notice that the parent has gone.
import { Worker } from 'node:worker_threads';
import { bundledFile } from '../pipeline/bundled-file.ts';
import { exitNow, exitWithParent } from '../pipeline/exit-with-parent.ts';

const resourceLimits = { stackSizeMb: 256 };
const thread = new Worker(bundledFile('analysis-thread.js'), { resourceLimits });
thread.on('message', (reply) => process.send!(reply)).on('exit', exitNow);
process.on('message', (job) => thread.postMessage(job));
exitWithParent();
