// The entry point of a process that holds one extraction thread, so that a crash ends nothing else.
import { startThread } from './extraction-worker.ts';
import type { FileTask } from './file-task.ts';

// An ordinary exit would wait for a thread that is stuck in a parser.
const end = () => process.kill(process.pid, 'SIGKILL');

const thread = startThread({ onMessage: (message) => process.send!(message), onEnd: end });
process.on('message', (tasks: FileTask[]) => thread.send(tasks));
process.on('disconnect', end);
