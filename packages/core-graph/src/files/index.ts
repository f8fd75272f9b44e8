export { namesIn } from './names-in.ts';
export { realPath } from './real-path.ts';
export { writeAtomically, writeFailure } from './write-atomically.ts';
