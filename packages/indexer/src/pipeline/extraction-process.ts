// The entry point of a process that holds one extraction thread, so that a crash ends nothing else.
import { exitNow, exitWithParent } from './exit-with-parent.ts';
import { startThread } from './extraction-worker.ts';
import type { FileTask } from './file-task.ts';

const thread = startThread({ onMessage: (message) => process.send!(message), onEnd: exitNow });
process.on('message', (tasks: FileTask[]) => thread.send(tasks));
exitWithParent();
