export { eventually } from './eventually.ts';
export { commitAll, createFolder, createRepo, git, writeFiles } from './folders.ts';
export { TestHome, createHome, program } from './home.ts';
export { failsWith } from './fails.ts';
export { isRunning } from './is-running.ts';
export { shopFiles } from './shop.ts';
